//! Whether an `expect` has the kind and shape of the answer before it.

use super::Checker;
use super::die::given_once;
use super::directions::without_angles;
use super::problems::expect::{ExpectProblem, Impossibility};
use super::problems::label::Unturned;
use super::problems::{Checked, Fault, Problem};
use super::state::Previous;
use super::written::written;
use crate::model::{Action, Expectation, Face, Reply, ReplyKind, Route, RouteParts};
use crate::source::Span;
use crate::syntax::ast::{Item, Stated};

impl Checker<'_> {
    /// `span` is that of what follows the keyword.
    pub(super) fn expect<'n>(
        &self,
        line: Span,
        stated: &'n Stated<'n>,
        span: Span,
    ) -> Checked<'n, Action> {
        let subject = self.now.previous_span;
        let kind = match self.previous() {
            Previous::Answer(kind) => kind,
            Previous::Broken => return Err(Fault::Reported),
            Previous::Nothing => return Err(ExpectProblem::First.at(line)),
            Previous::Expect => return Err(ExpectProblem::Second(subject).at(line)),
            Previous::Unanswered | Previous::Question => {
                return Err(ExpectProblem::Unanswered(subject, stated).at(line));
            }
        };
        let expected = match stated {
            Stated::Faces(choices) if takes_faces(kind, choices) => {
                let choices = choices.iter().map(|faces| expected_faces(faces, subject, kind));
                Reply::Faces(choices.collect::<Checked<'_, _>>()?)
            }
            Stated::Plain(reply) if kind.words.contains(reply) => reply.clone(),
            Stated::Options(letters)
                if let bits =
                    letters.iter().fold(0u32, |all, letter| all | 1 << (letter - b'A'))
                    && bits >> kind.options == 0
                    && (kind.has_choices || bits.count_ones() == 1) =>
            {
                Reply::Options(bits)
            }
            Stated::Plain(Reply::Route(route)) if let Some(parts) = kind.route => {
                if let Some(why) = impossible_part(route, parts) {
                    let counted = Route { count: Some(route.rolls.len() as i64), ..route.clone() };
                    let is_miscounted =
                        !route.rolls.is_empty() && impossible_part(&counted, parts).is_none();
                    let counted = is_miscounted.then_some(counted);
                    return Err(ExpectProblem::Route { subject, kind, why, counted }.at(span));
                }
                Reply::Route(route.clone())
            }
            Stated::Plain(Reply::Route(route))
                if let Some(number) = route.as_number()
                    && kind.least_number.is_some_and(|least| number >= least) =>
            {
                Reply::Number(number)
            }
            Stated::Faces(_) | Stated::Options(_) | Stated::Plain(_) => {
                return Err(ExpectProblem::WrongKind(subject, kind).at(span));
            }
        };
        Ok(Action::Expect(Box::new(Expectation { expected, span, subject })))
    }
}

fn expected_faces<'n>(
    faces: &'n [Item<'n>],
    subject: Span,
    kind: ReplyKind,
) -> Checked<'n, Vec<Face>> {
    if given_once(faces, "`expect`")? != kind.asked {
        let span = faces.iter().map(|face| face.span).reduce(Span::to).unwrap_or(subject);
        return Err(ExpectProblem::WrongSides { subject, asked: kind.asked, faces }.at(span));
    }
    if !kind.points {
        without_angles(&written(faces), Unturned::Answer)?;
    }
    Ok(faces.iter().filter_map(Item::face).collect())
}

fn takes_faces(kind: ReplyKind, choices: &[Vec<Item<'_>>]) -> bool {
    match choices {
        _ if kind.asked.is_empty() => false,
        // Several faces for one asked side lack the `or` between them.
        [faces] => !kind.has_choices || kind.asked.only().is_none() || faces.len() == 1,
        _ => kind.has_choices,
    }
}

/// Why the statement before can never have this answer.
fn impossible_part(route: &Route, parts: RouteParts) -> Option<Impossibility> {
    let lacking = [
        (route.cost.is_some() && !parts.cost, "`cost`"),
        (route.refused.is_some() && !parts.is_walk, "`refused`"),
        (route.goal.is_some() && !parts.goal, "`goal`"),
        (route.shown.is_some() && !parts.show, "`show`"),
    ];
    if let Some((_, part)) = lacking.iter().find(|(is_lacking, _)| *is_lacking) {
        return Some(Impossibility::NeverHas(part));
    }
    let listed = route.rolls.len();
    Some(match route.count {
        _ if route.refused.is_some_and(|refused| refused < 0) => Impossibility::NegativeRefusals,
        Some(-1) if parts.is_walk => Impossibility::WalkWithoutRoute,
        Some(-1) if *route == Route::of_rolls(None) => return None,
        Some(-1) if parts.is_dance => Impossibility::EndlessWithRolls,
        Some(-1) => Impossibility::NoRouteWithMore,
        Some(count @ ..0) => Impossibility::NegativeCount(count),
        Some(count) if count != listed as i64 && (parts.is_dance || listed > 0) => {
            Impossibility::Miscounted { count, listed }
        }
        _ => return None,
    })
}
