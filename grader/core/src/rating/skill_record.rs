//! Answers set against guessing.

/// A skill adds to the strength only if guessing would show it less often than this.
pub const SKILL_LUCK: f64 = 1e-4;
/// A skill must be above this, as a habit such as favouring the centre gets that far by luck.
const HABIT: f64 = 0.35;

#[derive(Clone, Copy, Debug, Default)]
pub struct SkillRecord {
    pub answers: usize,
    pub misses: usize,
    /// The misses to be expected of a guesser. It weighs each position by how much it tells.
    pub guessers_misses: f64,
}

impl SkillRecord {
    pub fn with(self, guess: f64, is_right: bool) -> SkillRecord {
        SkillRecord {
            answers: self.answers + 1,
            misses: self.misses + usize::from(!is_right),
            guessers_misses: self.guessers_misses + 1.0 - guess,
        }
    }

    /// 1 without a miss, 0 for a guesser, and below 0 for worse; `None` without answers.
    pub fn skill(self) -> Option<f64> {
        (self.answers > 0).then(|| 1.0 - self.misses as f64 / self.guessers_misses)
    }

    /// The skill, or 0 if luck or habit could explain it.
    pub fn proven_skill(self) -> f64 {
        self.skill().filter(|&skill| skill > HABIT && self.luck() < SKILL_LUCK).unwrap_or(0.0)
    }

    /// At most how often a guesser does this well, by the Chernoff-Hoeffding bound.
    pub fn luck(self) -> f64 {
        let (all, misses) = (self.answers as f64, self.misses as f64);
        if misses >= self.guessers_misses {
            return 1.0;
        }
        let surprise = |seen: f64, expected: f64| match seen > 0.0 {
            true => seen * (seen / expected).ln(),
            false => 0.0,
        };
        let by_misses = surprise(misses, self.guessers_misses);
        (-by_misses - surprise(all - misses, all - self.guessers_misses)).exp()
    }
}
