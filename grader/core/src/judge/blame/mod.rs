//! One cause, one failure. What each game showed stays as it is. Beside it goes the blame,
//! which takes all games into account.

mod rules;
mod symptom;
#[cfg(test)]
mod tests;

pub use rules::is_failed_import;
pub use symptom::symptoms;

use super::fault::{Blame, Fault};
use symptom::Symptom;

/// What was amiss on the grader's side.
#[derive(Clone, Copy, Debug, Default)]
pub struct Doubts {
    pub is_unreadable: bool,
    pub is_height_assumed: bool,
    pub lacks_package: bool,
}

/// All that a rule may look at.
struct Scene<'s> {
    symptoms: &'s [Symptom<'s>],
    /// The faults that no earlier rule has explained.
    standing: Vec<(&'s Symptom<'s>, Fault)>,
    doubts: Doubts,
}

impl Scene<'_> {
    fn with(&self, fault: Fault) -> impl Iterator<Item = &Symptom<'_>> + Clone {
        self.standing.iter().filter(move |(_, own)| *own == fault).map(|(symptom, _)| *symptom)
    }

    fn has(&self, fault: Fault) -> bool {
        self.with(fault).next().is_some()
    }

    fn has_scripts(&self) -> bool {
        self.symptoms.iter().any(|symptom| symptom.is_scripted)
    }
}

/// The blame for each symptom.
pub fn assign(symptoms: &[Symptom], doubts: Doubts) -> Vec<Blame> {
    let blames = with_rule_names(symptoms, doubts).into_iter();
    blames.map(|found| found.map_or(Blame::Own, |(_, blame)| blame)).collect()
}

/// The rules apply in their order. The first that explains a fault decides, for good.
fn with_rule_names(symptoms: &[Symptom], doubts: Doubts) -> Vec<Option<(&'static str, Blame)>> {
    let mut blames = vec![None; symptoms.len()];
    for &(name, rule) in rules::IN_ORDER {
        let open = symptoms.iter().zip(&blames).filter(|(_, blame)| Option::is_none(blame));
        let standing = open.filter_map(|(symptom, _)| Some((symptom, symptom.fault?))).collect();
        let scene = Scene { symptoms, standing, doubts };
        for (symptom, blame) in symptoms.iter().zip(&mut blames) {
            if let (Some(fault), None) = (symptom.fault, &blame) {
                *blame = rule(&scene, symptom, fault).map(|blame| (name, blame));
            }
        }
    }
    blames
}
