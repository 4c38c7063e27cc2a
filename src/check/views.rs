//! A die that is known only from views, and the questions that range over every die that fits them.

use std::collections::{HashSet, VecDeque};
use std::rc::Rc;
use std::sync::Arc;

use super::directions::turned_wrongly;
use super::written::{Within, Written, written};
use super::{Checker, Current, Defined, Meaning, Previous, claim, die, no_answer, twins};
use crate::diagnostic::wording::{count, dice, list, short_list, spaced};
use crate::diagnostic::{Code, Diagnostic, Edit, Problem};
use crate::geometry::{Rotation, Side};
use crate::model::{
    ANSWER_LIMIT, Action, Ask, Candidates, Die, DieSet, Face, Label, Maybe, Possibility, ReplyKind,
    View, ViewedDie,
};
use crate::source::{Span, quote, quote_line};
use crate::syntax::ast::{Item, Name, Node, Part};
use crate::syntax::grid::{self, Cell};

/// How many answers a report shows a die for.
const MOST_SHOWN: usize = 8;

impl Checker<'_> {
    pub(super) fn viewed_die(
        &mut self,
        node: &Node<'_>,
        name: Name<'_>,
        cells: &[Cell<'_>],
    ) -> Option<Action> {
        self.current = Current::Broken;
        let head = node.head.span;
        let key = self.define(name, Meaning::BrokenDie)?;
        let labels: Vec<Label> = cells.iter().filter_map(|cell| grid::label(cell.text)).collect();
        let Ok(labels) = <[Label; 6]>::try_from(labels) else {
            self.findings.error(head, || {
                Diagnostic::new(
                    Code::ViewShape,
                    "`any` takes six labels",
                    head,
                    format!("this has {}", cells.len()),
                )
                .help(
                    "give the label of each face, a repeated one as often as it is there, as in \
                     `die d = any x x x o o o`; a sign such as `#` goes in quotes",
                )
            });
            return None;
        };
        let listed: Vec<Written> =
            cells.iter().filter_map(|&cell| Written::of_cell(cell, Within::List)).collect();
        let mut viewed = ViewedDie::new(key, labels, node.has_turned_view());
        self.report(twins::within_die(&listed))?;
        let errors = self.findings.tally.errors;
        for part in &node.body {
            if let Part::View(items) = &part.value {
                self.view(&mut viewed, head, part.span, items);
            } else if let Part::Faces(items) = &part.value {
                let dice = Candidates::Viewed(Arc::new(viewed.clone()));
                let fault = claim::lost_keyword("seen".into(), items, Some((&dice, None)));
                self.report::<()>(Err(fault.at(part.span)));
            }
        }
        if self.findings.tally.errors > errors
            || node.is_cut_short
            || node.broken_lines().next().is_some()
        {
            return None;
        }
        let viewed = Arc::new(viewed);
        let die = Candidates::Viewed(viewed.clone()).first();
        let label_spans: [Span; 6] = std::array::from_fn(|index| cells[index].span);
        let defined = Rc::new(Defined {
            die,
            span: head,
            faces: label_spans,
            words: die::if_any_word(listed),
            viewed: Some(viewed.clone()),
        });
        self.names.complete(name, Meaning::Die(defined.clone()));
        self.choose(defined);
        Some(Action::Die(Candidates::Viewed(viewed)))
    }

    fn view(
        &mut self,
        viewed: &mut ViewedDie,
        head: Span,
        span: Span,
        items: &[Item<'_>],
    ) -> Option<()> {
        self.given_once(items, "a view")?;
        let faces: Box<[Face]> = items.iter().filter_map(Item::face).collect();
        let stranger = items
            .iter()
            .find(|item| item.label.as_ref().is_some_and(|label| !viewed.labels.contains(label)));
        if faces.len() < 2 {
            self.findings.error(span, || {
                Diagnostic::new(
                    Code::ViewShape,
                    "a view gives two to six faces",
                    span,
                    "one face tells nothing",
                )
                .help(
                    "a picture of a cube shows `T`, `S` (the front) and `E` (the right), as in \
                     `seen T1 S2 E3`",
                )
            });
        } else if let Some(item) = stranger {
            self.findings.error(span, || no_answer::no_such_label(&viewed.labels, head, item));
        } else {
            if viewed.points {
                self.without_upright_opposites(span, items)?;
            }
            if !viewed.see(span, faces) {
                self.findings.error(span, || impossible_view(viewed, head, span, items));
            }
        }
        Some(())
    }

    /// The one die, and a position of it, that answer a query or a claim about a viewed die.
    pub(super) fn viewed_query(
        &mut self,
        defined: &Defined,
        span: Span,
        items: &[Item<'_>],
    ) -> Option<(Arc<Die>, Rotation)> {
        let asked: Vec<Side> =
            items.iter().filter(|item| item.label.is_none()).map(|item| item.side).collect();
        if asked.len() == items.len() {
            self.require_position(defined, span, "a query that gives no face")?;
        }
        let found = self.one_answer(defined, span, items, &asked, Code::AmbiguousQuery)?;
        let (Some(viewed), true) = (&defined.viewed, asked.is_empty()) else { return Some(found) };
        let given: Vec<Face> = items.iter().filter_map(Item::face).collect();
        let refusing = viewed.left.among(&viewed.showing(&viewed.left, &given), false);
        let Some(refusing) = viewed.dice(&refusing).next() else { return Some(found) };
        let candidates = defined.candidates();
        self.findings.error(span, || {
            let message = "this claim holds for only some of the dice that fit the views";
            Diagnostic::new(Code::WrongClaim, message, span, "a claim must hold for all of them")
                .related(defined.span, format!("its views leave {}", dice(candidates.len())))
                .help(format!(
                    "it is false of {}",
                    quote_line(&spaced(refusing.faces(Rotation::IDENTITY)))
                ))
                .suggest(
                    "to ask whether some die can show it",
                    Edit::new(Span::at(span.start(), 0), "maybe "),
                )
        });
        None
    }

    /// The one die and position that give the asked sides their labels.
    pub(super) fn one_answer(
        &mut self,
        defined: &Defined,
        span: Span,
        items: &[Item<'_>],
        asked: &[Side],
        code: Code,
    ) -> Option<(Arc<Die>, Rotation)> {
        let is_first = |&(index, side): &(usize, &Side)| {
            asked.iter().position(|other| other == side) == Some(index)
        };
        let asked: Vec<Side> =
            asked.iter().enumerate().filter(is_first).map(|(_, &side)| side).collect();
        let candidates = defined.candidates();
        let answers = candidates
            .label_answers(&items.iter().filter_map(Item::face).collect::<Vec<_>>(), &asked);
        match answers.len() {
            0 => self.findings.error(span, || no_die_fits(defined, span, items, asked.is_empty())),
            1 => return Some((candidates.die_of(&answers[0]), answers[0].position)),
            many => self.findings.error(span, || {
                let example = |answer: &Possibility| {
                    let die = quote_line(&spaced(candidates.die_of(answer).faces(answer.position)));
                    if code == Code::UnsettledPlace {
                        die
                    } else {
                        format!("{} on the die {die}", quote(spaced(&answer.faces)))
                    }
                };
                let mut help: Vec<String> = answers.iter().take(MOST_SHOWN).map(example).collect();
                if many > MOST_SHOWN {
                    help.push(format!("and {} more", many - MOST_SHOWN));
                }
                let diagnostic = |message: String, note: String| {
                    Diagnostic::new(code, message, span, note).related(
                        defined.span,
                        format!("its views leave {}", dice(candidates.len())),
                    )
                };
                if code == Code::UnsettledPlace {
                    let help = format!(
                        "give more faces, or add a view; it could be\n  {}",
                        help.join("\n  ")
                    );
                    return diagnostic(
                        format!("the die can lie in {many} ways with these faces"),
                        "this leaves faces open".into(),
                    )
                    .help(help);
                }
                let all = short_list(
                    answers.iter().map(|answer| quote(spaced(&answer.faces))),
                    MOST_SHOWN,
                    "or",
                );
                diagnostic(format!("this query has {many} answers"), format!("it could be {all}"))
                    .help(format!(
                        "add a view, or give another face; as it is, the answer is\n  {}",
                        help.join("\n  ")
                    ))
                    .suggest("to list every answer", Edit::new(Span::at(span.start(), 0), "maybe "))
            }),
        }
        None
    }

    /// Fails if it is not known how the die lies. `what` needs to know.
    pub(super) fn require_position(
        &mut self,
        defined: &Defined,
        span: Span,
        what: &str,
    ) -> Option<()> {
        let Some(viewed) = &defined.viewed else { return Some(()) };
        self.current = Current::Broken;
        self.findings.error(span, || {
            let place = claim::placing(&defined.candidates(), Rotation::IDENTITY) + "\n";
            Diagnostic::new(
                Code::UnplacedDie,
                "how this die lies is not known",
                span,
                format!("{what} needs that"),
            )
            .related(
                defined.span,
                format!("it is known only from views, which leave {}", dice(viewed.left.len())),
            )
            .suggest(
                "lay it down first with `place`, as in",
                Edit::new(Span::at(span.start(), 0), place),
            )
        });
        None
    }

    /// The one die that a name in a `compare` stands for.
    pub(super) fn only_die(&mut self, defined: &Defined, name: Name<'_>) -> Option<Arc<Die>> {
        let left = defined.candidates().len();
        if left > 1 {
            self.findings.error(name.span, || {
                Diagnostic::new(
                    Code::SeveralDice,
                    format!("{} is not one die yet", quote(name.text)),
                    name.span,
                    "`compare` needs one",
                )
                .related(defined.span, format!("{left} dice fit its views"))
                .help(format!(
                    "add views until {} gives 1",
                    quote(format_args!("count {}", name.text))
                ))
            });
        }
        (left == 1).then(|| defined.die.clone())
    }

    pub(super) fn maybe(&mut self, span: Span, items: &[Item<'_>]) -> Option<Action> {
        let asked = items.iter().filter(|item| item.label.is_none()).map(|item| item.side);
        self.previous =
            Previous::Answer(ReplyKind::maybe(asked.clone().collect(), self.may_point()));
        self.each_side_once(items)?;
        let defined = self.require_die(span, "ask about")?;
        self.asked_of(&defined, &written(items))?;
        self.report(twins::against(&defined.die.labels, &written(items)))?;
        let maybe = Maybe {
            candidates: defined.candidates(),
            items: items.iter().map(|item| (item.side, item.face())).collect(),
        };
        if defined.die.points() {
            self.without_upright_opposites(span, items)?;
            // Three sides have at most 120 × 64 answers.
            if asked.count() > 3
                && self.solver.maybe(&maybe).is_ok_and(|answers| answers.len() > ANSWER_LIMIT)
            {
                self.findings.error(span, || {
                    Diagnostic::new(
                        Code::BoardLimit,
                        "this is over the limit of 100,000 answers",
                        span,
                        "each direction is an answer of its own",
                    )
                    .help("give more faces, or ask about fewer")
                });
                return None;
            }
        }
        Some(Action::Ask(Ask::Maybe(Arc::new(maybe))))
    }
}

fn no_die_fits(defined: &Defined, span: Span, items: &[Item<'_>], is_claim: bool) -> Diagnostic {
    let candidates = defined.candidates();
    let given: Vec<Face> = items.iter().filter_map(Item::face).collect();
    let is_stranger =
        |item: &&Item<'_>| item.label.is_some() && defined.sides_with(item).is_empty();
    let code = if is_claim { Code::WrongClaim } else { Code::ImpossibleFaces };
    if let Some(turned) = turned_wrongly(&candidates, items, code) {
        return turned;
    }
    if candidates.len() == 1 || items.iter().any(|item| is_stranger(&item)) {
        return no_answer::impossible(&defined.narrowed_to(&defined.die), span, items, is_claim);
    }
    let diagnostic = Diagnostic::new(
        code,
        "no die that fits the views can show these faces",
        span,
        "no position fits",
    )
    .related(defined.span, format!("its views leave {}", dice(candidates.len())));
    if candidates.mirror_can_show_labels(&given) {
        diagnostic.help("its mirror image would fit; the front is `S`, and the right `E`")
    } else {
        diagnostic.help("`maybe`, with a `?` in place of a label, lists what can be there")
    }
}

fn impossible_view(viewed: &ViewedDie, head: Span, span: Span, items: &[Item<'_>]) -> Diagnostic {
    let faces: Vec<Face> = items.iter().filter_map(Item::face).collect();
    let fitting = viewed.showing(&viewed.all, &faces);
    let fault =
        |message: &str, note: String| Diagnostic::new(Code::ImpossibleView, message, span, note);
    if fitting.is_empty() {
        return fault(
            "no die has these faces",
            "this shows a label more often than the die has it".into(),
        )
        .related(head, "the labels are here");
    }
    let culprits = fewest_against(viewed, fitting);
    let numbers = culprits.iter().map(|view| quote(spaced(&view.faces)));
    let mut diagnostic = fault(
        "no die fits this view and those before it",
        format!("it cannot be seen together with {}", list(numbers, "and")),
    );
    for view in &culprits {
        diagnostic = diagnostic.related(
            view.span,
            if culprits.len() == 1 {
                "this rules it out".to_owned()
            } else {
                format!("one of {} that rule it out", count(culprits.len(), "view"))
            },
        );
    }
    let arrangements = || viewed.arrangements_in(&viewed.left);
    if arrangements().any(|die| !die.fitting(&faces).is_empty()) {
        return diagnostic.help("its labels fit, but not their directions: one with no `@` is upright, and `@any` leaves it open");
    }
    if !arrangements().any(|die| die.mirror_fits(&faces)) {
        return diagnostic
            .help("check the labels against the pictures; the front is `S`, and the right `E`");
    }
    // Two faces that change places make the mirror image of a corner.
    let diagnostic = diagnostic
        .help("its mirror image would fit: the picture may be drawn, or read, in mirror image");
    match items {
        [_, second, third] if !viewed.points => {
            let swapped = [
                Face::upright(second.side, &faces[2].label),
                Face::upright(third.side, &faces[1].label),
            ];
            diagnostic.offer(Edit::new(second.span.to(third.span), spaced(swapped)))
        }
        _ => diagnostic,
    }
}

/// The fewest views that between them rule out every die of a set. If those are hard to find, it gives all that matter.
fn fewest_against(viewed: &ViewedDie, set: DieSet) -> Vec<&View> {
    const MOST_SETS: usize = 2000;
    let (mut written, mut kinds) = (HashSet::new(), HashSet::new());
    let different = viewed.views.iter().filter(|view| written.insert(&view.faces)).take(MOST_SETS);
    let with_sets = different.map(|view| (view, viewed.showing(&set, &view.faces)));
    let useful: Vec<_> =
        with_sets.filter(|(_, fitting)| *fitting != set && kinds.insert(fitting.clone())).collect();
    let mut queue = VecDeque::from([(set, Vec::new())]);
    let mut seen = HashSet::new();
    while let Some((left, chosen)) = queue.pop_front()
        && seen.len() < MOST_SETS
    {
        let Some(first) = left.members().next() else { return chosen };
        // Some view must rule out the first die that is left.
        for (view, fitting) in &useful {
            let rest = left.among(fitting, true);
            if rest.members().next() != Some(first) && seen.insert(rest.clone()) {
                queue.push_back((rest, [&chosen[..], &[*view]].concat()));
            }
        }
    }
    useful.into_iter().map(|(view, _)| view).collect()
}
