//! Picks the best readings of a faulty line, and decides whether one is certain.

use super::clean::{self, Cleaned};
use super::search::{Budget, Context, Cost, Search};
use super::slip::{Slip, Slips, WHOLE_WORD};
use super::trial::{Soundness, Trial, Trials};
use super::{explain, guess, pasted};
use crate::check::{Checkpoint, Meaning};
use crate::diagnostic::{Change, Code, Diagnostic, Edit};
use crate::source::{Span, is_line_separator};
use crate::syntax::ast::{Guess, Node, Parsed, Part, Statement};
use crate::syntax::{self, Keyword, lex, lex_code, parser, rule};

/// No person typed a longer line.
const LONGEST: usize = 2000;
/// A line in which two whole words are wrong is not nearly a statement.
const MOST_DOUBT: u32 = 2 * WHOLE_WORD - 1;
const STEPS_FOR_A_LINE: u32 = 20_000;
/// A trial takes about as long as this many steps.
const STEPS_FOR_A_TRIAL: u32 = 50;
/// How many bytes after a statement are checked with it.
const LOOK_AHEAD: usize = 2000;

pub struct Mender<'a> {
    pub trials: Trials<'a>,
    pub node: &'a Node<'a>,
    /// How things stood before that statement.
    pub before: &'a Checkpoint,
    pub budget: &'a Budget,
    pub is_script: &'a dyn Fn() -> bool,
    /// `--fix` has no use for a guess.
    pub wants_only_certain: bool,
}

/// A reading that the checker has tried.
pub struct Mend {
    /// The whole line, with its comment.
    text: String,
    slips: Slips,
    doubt: u32,
    soundness: Soundness,
    /// With what the checker holds against it.
    cost: Cost,
}

impl Mend {
    /// Whether the checker then finds nothing wrong, in this line or near it.
    pub fn is_flawless(&self) -> bool {
        self.cost.0 == self.doubt
    }
}

/// The first reading that has all its faces, with no word from the checker.
pub fn by_grammar_alone(code: &str, most_doubt: u32, budget: &Budget) -> Option<String> {
    if code.len() > LONGEST || budget.is_spent() {
        return None;
    }
    let way = clean::ways(code, "").swap_remove(0);
    let context = Context::default();
    let mut search = Search::new(split_comment(&way.text).0, &context, most_doubt);
    let mut texts = std::iter::from_fn(|| {
        Some(search.next((most_doubt, usize::MAX), STEPS_FOR_A_LINE / 10)?.text)
    });
    let found = texts.find(|text| guess::is_whole(text));
    budget.spend(search.steps_tried);
    found
}

impl Mender<'_> {
    pub fn broken_line(&self, line: &Parsed<'_, Guess>) -> Diagnostic {
        match line.value {
            Guess::Pasted(paste) => pasted::report(paste, line, self.trials.source),
            _ if line.spill.is_some() => self.spilt_line(line),
            // Under a question, a line that is far from a statement is more likely more text.
            _ if self.before.follows_question() => {
                let most_doubt = if guess::is_question_text(line.code()) { 0 } else { 2 };
                self.report(line, &self.mends(line, line.code(), most_doubt))
            }
            _ => self.report(line, &self.mends(line, line.code(), MOST_DOUBT)),
        }
    }

    /// Adds to the checker's report on a line that parses. A few of its faults are often only slips in typing.
    pub fn parsed_line<T>(&self, report: &mut Diagnostic, line: &Parsed<'_, T>) {
        let most_doubt = match report.code {
            Code::UnknownName | Code::ExpectationShape => WHOLE_WORD + 1,
            Code::NoDie | Code::RepeatedSide | Code::ViewShape => WHOLE_WORD,
            Code::BadStart => 3,
            Code::StrayLine => 2,
            Code::UnknownVariable if report.fixes.is_empty() => 2,
            Code::MissingSide | Code::NoSuchLabel => 2,
            _ => 0,
        };
        if most_doubt > 0
            && let [mend] = &self.mends(line, line.code(), most_doubt)[..]
            && mend.soundness == Soundness::Sound
        {
            report.fixes.clear();
            return offer(report, &[mend], line);
        }
        // A rule may have more faults, which show only once the first is mended.
        if let [fix] = &mut report.fixes[..]
            && let Change::Edit(edit) = &mut fix.change
            && rule::keyword(line.code()).is_some()
            && let Some(text) = applied(edit, line, whole(line))
        {
            *edit = edit_to(line, &self.tried(line, text, 0).0);
        }
    }

    /// The report for a broken line with its best readings.
    pub fn report(&self, line: &Parsed<'_, Guess>, mends: &[Mend]) -> Diagnostic {
        let code = line.code();
        let describe = |(slip, range): &(Slip, std::ops::Range<usize>)| {
            slip.describe(
                code.get(range.clone())?,
                Span::at(line.span.start() + range.start, range.len()),
            )
        };
        let Some(best) = mends.first() else {
            let is_unseen =
                |(slip, _): &&(Slip, _)| matches!(slip, Slip::Hidden | Slip::ColourCodes);
            let unseen =
                clean::ways(code, "")[0].slips.first().filter(is_unseen).and_then(describe);
            return unseen.map_or_else(
                || explain::line(line, self.before),
                |(report, title)| report.help(title),
            );
        };
        // Where a guess follows a split, the parser's complaint about the whole item is the clearer.
        let mut slips =
            best.slips.iter().skip_while(|(slip, range)| slip.doubt() > 0 && range.end == 0);
        let first = slips.next().filter(|(slip, _)| {
            *slip != Slip::RunTogether || slips.all(|(slip, _)| slip.doubt() == 0)
        });
        let (mut report, title) = first
            .and_then(describe)
            .unwrap_or_else(|| (explain::line(line, self.before), "rewrite the line"));
        if best.soundness == Soundness::Misshapen {
            return report;
        }
        // The line itself says more than the usage of its keyword, but not than what this `expect` takes.
        report.fixes.clear();
        if line.value != Guess::Statement(Keyword::Expect) {
            report.help = None;
        }
        // A comment that a fix opens would swallow what follows a separator, and a zero byte means another encoding.
        let is_one_line = !line.line.text.contains(|c| is_line_separator(c) || c == '\0');
        if mends.len() == 1 && best.doubt == 0 && is_one_line && self.is_evident(best) {
            return report.fix(title, edit_to(line, &best.text));
        }
        offer(&mut report, &mends.iter().collect::<Vec<_>>(), line);
        report
    }

    /// Whether a mended line is surely what its author meant, rather than prose or code that happens to be near to ours.
    fn is_evident(&self, mend: &Mend) -> bool {
        let is_typed_wide =
            mend.text.contains('?') && mend.slips.iter().all(|(slip, _)| *slip == Slip::LookAlike);
        let has_parts = self.node.body().iter().any(|part| {
            part.value.is_one_block() || matches!(part.value, Statement::Stray(Part::Row(_)))
        });
        is_typed_wide || has_parts || guess::is_unmistakable(&mend.text) || (self.is_script)()
    }

    fn spilt_line(&self, line: &Parsed<'_, Guess>) -> Diagnostic {
        let span = line.span.to(line.last_line());
        let lines = || {
            syntax::lines(self.trials.source, span.start())
                .take_while(|each| each.span.start() < span.end())
        };
        let joined = lines().map(|each| each.code()).collect::<Vec<_>>().join(" ");
        let message = "this statement is broken over several lines";
        let report = Diagnostic::new(
            Code::MalformedStatement,
            message,
            line.span,
            "it belongs all on this one",
        );
        let Some(mut text) = by_grammar_alone(&joined, MOST_DOUBT, &Budget::for_joining())
            .map(|text| canonical(&text))
        else {
            return report;
        };
        let comments = self
            .trials
            .source
            .slice(span)
            .lines()
            .flat_map(|each| lex(each, 0))
            .filter(|it| it.text.starts_with('#'));
        comments.for_each(|comment| text += &format!("  {}", comment.text));
        if text.contains(char::REPLACEMENT_CHARACTER) {
            report
        } else {
            report.offer(Edit::new(span, text))
        }
    }

    /// The one or two best readings of a line. With more that are as good, it has none.
    pub fn mends<T>(&self, line: &Parsed<'_, T>, code: &str, most_doubt: u32) -> Vec<Mend> {
        if code.len() > LONGEST {
            return Vec::new();
        }
        let ways = clean::ways(code, &whole(line)[code.len()..]);
        let mut mends = Vec::new();
        let is_in_board = self
            .trials
            .source
            .line_at(self.trials.from.offset)
            .text
            .to_lowercase()
            .contains("board")
            || self.node.statement.keyword() == Some(Keyword::Board);
        let plain = Context { is_in_board, ..Context::default() };
        for way in &ways {
            let mut found = Vec::new();
            self.search(line, way, (&plain, 0), &mut found);
            // One way of cleaning is as good as another, however much is left to do after it.
            let fewest = found.iter().map(|mend| mend.cost.1).min().unwrap_or(0);
            mends.extend(
                found
                    .into_iter()
                    .map(|mend| Mend { cost: (mend.cost.0, mend.cost.1 - fewest), ..mend }),
            );
        }
        let is_settled =
            mends.iter().any(|mend| mend.soundness == Soundness::Sound && mend.doubt == 0);
        if !is_settled && !self.budget.is_spent() && (!self.wants_only_certain || !mends.is_empty())
        {
            let context = Context { is_in_board, ..self.context(line) };
            ways.iter().for_each(|way| self.search(line, way, (&context, most_doubt), &mut mends));
        }
        mends.sort_by_key(|mend| mend.cost);
        let mut best: Vec<Mend> = Vec::new();
        for mend in mends {
            let is_as_good = best.first().is_none_or(|first| first.cost == mend.cost);
            if is_as_good && best.iter().all(|other| meaning(&other.text) != meaning(&mend.text)) {
                best.push(mend);
            }
        }
        if best.len() > 2 { Vec::new() } else { best }
    }

    /// Adds the readings of a cleaned line that the checker does not refuse, until none can be better.
    fn search<T>(
        &self,
        line: &Parsed<'_, T>,
        way: &Cleaned,
        (context, most_doubt): (&Context<'_>, u32),
        mends: &mut Vec<Mend>,
    ) {
        let (code, comment) = split_comment(&way.text);
        let look_ahead = if most_doubt == 0 { 0 } else { LOOK_AHEAD };
        let cleaning: u32 = way.slips.iter().map(|(slip, _)| slip.doubt()).sum();
        let mut most = (most_doubt, usize::MAX);
        let mut search = Search::new(code, context, most_doubt);
        // A row or a comment has no items for the search to read.
        let mut as_cleaned = parser::heads(&way.text)
            .all(|head| head.is_ok())
            .then(|| (way.text.clone(), Vec::new(), 0));
        while let Some((text, slips, doubt)) = as_cleaned.take().or_else(|| {
            let reading = search.next(most, STEPS_FOR_A_LINE)?;
            let is_as_typed = reading.doubt == 0 && rule::keyword(&reading.text).is_none();
            Some((
                if is_as_typed { reading.text } else { canonical(&reading.text) } + comment,
                reading.slips,
                reading.doubt,
            ))
        }) {
            search.steps_tried += STEPS_FOR_A_TRIAL;
            let (followed, trial) = self.tried(line, text.clone(), look_ahead);
            let mut doubt = doubt + cleaning + if followed == text { 0 } else { 2 };
            let mut soundness = trial.soundness();
            // `T1 B?, T2 B?` is two queries.
            let may_be_two =
                soundness > Soundness::Sound || slips.iter().any(|(slip, _)| *slip == Slip::Commas);
            if (may_be_two
                && parser::heads(&followed).flatten().any(|head| guess::names_side_twice(&head)))
                || edit_to(line, &followed).text.contains(char::REPLACEMENT_CHARACTER)
            {
                soundness = Soundness::Misshapen;
            }

            let against = match soundness {
                _ if followed == whole(line) => continue,
                // With a word gone, the checker's advice is about another rule than the author's.
                _ if followed != text
                    && slips
                        .iter()
                        .any(|(slip, range)| slip.doubt() >= WHOLE_WORD && !range.is_empty()) =>
                {
                    continue;
                }
                Soundness::Sound => 0,
                Soundness::Untrue
                    if doubt <= 3 && !slips.iter().any(|(slip, _)| slip.doubt() == 3) =>
                {
                    2
                }
                // It is no suggestion, but its slip still names the fault.
                _ if doubt == 0 => MOST_DOUBT + 100,
                _ => continue,
            };
            let is_parsed = parser::heads(line.code()).all(|head| head.is_ok());
            doubt = doubt.max(u32::from(is_parsed));
            let others = if most_doubt == 0 { 0 } else { 2 * trial.others as u32 };
            let cost = (doubt + against + others, slips.len());
            if slips.is_empty() && against + others == 0 {
                // Cleaning was enough, so no step of the search can be cheaper.
                return mends.push(Mend {
                    text: followed,
                    slips: way.slips.clone(),
                    doubt,
                    soundness,
                    cost,
                });
            }
            most = most.min(if against + others == 0 {
                cost
            } else {
                (
                    doubt + (against + others).min(WHOLE_WORD + 4 * u32::from(against > 3)),
                    usize::MAX,
                )
            });
            mends.push(Mend {
                text: followed,
                slips: [way.slips.clone(), slips].concat(),
                doubt,
                soundness,
                cost,
            });
        }
        if most_doubt > 0 {
            self.budget.spend(search.steps_tried);
        }
    }

    /// Tries a text in place of a line. In a rule, it goes on to follow the checker's own advice.
    fn tried<T>(
        &self,
        line: &Parsed<'_, T>,
        mut text: String,
        look_ahead: usize,
    ) -> (String, Trial) {
        let span = Span::at(line.span.start(), whole(line).len());
        let mut rounds = 0;
        loop {
            let trial = self.trials.run(&Edit::new(span, &text), span, look_ahead);
            let advice = trial.fault.as_ref().filter(|fault| {
                matches!(
                    fault.code,
                    Code::WrongType
                        | Code::UnknownVariable
                        | Code::MissingQuotes
                        | Code::BadVariable
                        | Code::SideOrLabel
                )
            });
            match advice.and_then(|fault| applied(fault.fixes.first()?.change.edit()?, line, &text))
            {
                Some(further) if rounds < 8 => (text, rounds) = (further, rounds + 1),
                _ => return (text, trial),
            }
        }
    }

    fn context<T>(&self, line: &Parsed<'_, T>) -> Context<'_> {
        let source = self.trials.source;
        let names = self
            .trials
            .names
            .latest()
            .into_iter()
            .map(|(name, meaning)| (name, matches!(meaning, Meaning::Die(_))));
        let subject = parser::heads(source.slice(self.before.previous_span)).flatten().next();
        let asked = subject
            .iter()
            .flat_map(Statement::items)
            .filter(|item| item.label.is_none())
            .map(|item| item.side);
        let above = Span::new(
            self.trials.from.offset.max(line.line.start.saturating_sub(LOOK_AHEAD)),
            line.line.start,
        );
        let words = source
            .slice(above)
            .split(|c: char| c.is_whitespace() || "\"=".contains(c))
            .map(str::to_owned);
        let labels = self
            .before
            .die()
            .into_iter()
            .flat_map(|die| die.labels.iter().map(ToString::to_string));
        Context {
            names: names.collect(),
            unused_name: self.trials.names.unused("d"),
            asked: asked.collect(),
            known: labels.chain(words).collect(),
            ..Context::default()
        }
    }
}

/// The line from its first item on, with its comment.
fn whole<'a, T>(line: &Parsed<'a, T>) -> &'a str {
    line.line.slice(line.span.to(line.line.span()))
}

fn edit_to<T>(line: &Parsed<'_, T>, text: &str) -> Edit {
    Edit::between(line.span.start(), whole(line), &text.replace('\n', line.line.ending_or_lf()))
}

/// A text that stands in place of a line, after an edit within it.
fn applied<T>(edit: &Edit, line: &Parsed<'_, T>, text: &str) -> Option<String> {
    let start = edit.span.start().checked_sub(line.span.start())?;
    Some([text.get(..start)?, &edit.text, text.get(start + edit.span.range().len()..)?].concat())
}

fn offer<T>(report: &mut Diagnostic, mends: &[&Mend], line: &Parsed<'_, T>) {
    let mut reasons: Vec<&str> =
        mends[0].slips.iter().filter_map(|(slip, _)| slip.reason()).collect();
    reasons.sort_unstable();
    reasons.dedup();
    if mends.len() > 1 {
        report.help = Some("this can be read in two ways".to_owned());
    } else if !reasons.is_empty() {
        report.help = Some(reasons.join("\n"));
    }
    for mend in mends {
        *report = report.clone().offer(edit_to(line, &mend.text));
    }
}

/// The code, and all after it.
fn split_comment(text: &str) -> (&str, &str) {
    let lexemes = lex_code(text, 0);
    let (Some(first), Some(last)) = (lexemes.first(), lexemes.last()) else { return ("", text) };
    (&text[first.span.start()..last.span.end()], &text[last.span.end()..])
}

/// Some statements in the one style, without brackets round a whole rule.
fn canonical(text: &str) -> String {
    let line = |text: &str| {
        let (code, comment) = split_comment(text);
        let code = match parser::heads(code).next() {
            Some(Ok(Statement::Stray(Part::Rule(rule)))) => {
                rule.without_outer_brackets().to_string()
            }
            Some(Ok(head)) => head.to_string(),
            _ => code.to_owned(),
        };
        code + comment
    };
    text.split('\n').map(line).collect::<Vec<_>>().join("\n")
}

/// Two texts that mean the same have the same. Rolls with no count may be joined or not.
fn meaning(text: &str) -> Vec<String> {
    let of = |head: Statement<'_>| match head {
        Statement::Roll(_) | Statement::Walk(..) if !text.contains('*') => {
            head.to_string().replace(' ', "")
        }
        _ => head.to_string(),
    };
    parser::heads(text).flatten().map(of).collect()
}
