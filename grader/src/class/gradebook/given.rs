//! What the overrides say of one student.

#[derive(Clone, Default, PartialEq)]
pub struct Override {
    /// The total.
    pub points: Option<f64>,
    /// Added to the grader's points.
    pub adjust: Option<f64>,
    pub remark: Option<String>,
    /// The one of their files to grade.
    pub file: Option<String>,
}

impl Override {
    /// Adds what `other` says and this does not. Returns the first column in which they differ.
    pub fn join(&mut self, other: Override) -> Option<&'static str> {
        fn join<T: PartialEq>(own: &mut Option<T>, other: Option<T>) -> bool {
            let differs = own.is_some() && other.is_some() && *own != other;
            *own = own.take().or(other);
            differs
        }
        let columns = [
            ("points", join(&mut self.points, other.points)),
            ("adjust", join(&mut self.adjust, other.adjust)),
            ("remark", join(&mut self.remark, other.remark)),
            ("file", join(&mut self.file, other.file)),
        ];
        columns.into_iter().find(|(_, differs)| *differs).map(|(column, _)| column)
    }
}
