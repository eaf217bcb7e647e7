//! Where a program takes the height of its board from.

use super::Campaign;
use crate::discover::feel_top;
use crate::observe::Extent;
use crate::play::{Pilot, Plan};
use crate::record::{Start, Starter};
use anyhow::Result;
use piskvorky::rules::Board;

impl Campaign<'_> {
    /// Finds out where the program takes the height of its board from.
    pub(super) fn learn_height(&mut self, [higher, lower]: [Board; 2]) -> Result<()> {
        let before = self.seen.style.sizing;
        let first = self.feel_top(lower)?;
        if before.is_as_asked() && first.is_none_or(|rows| rows == lower.rows) {
            return Ok(());
        }
        let second = self.feel_top(higher)?;
        let felt: Vec<_> = [(lower, first), (higher, second)]
            .into_iter()
            .filter_map(|(asked, rows)| Some((asked, rows?)))
            .collect();
        let (rows, is_height_assumed) = match felt[..] {
            [one, other] if let Some(rows) = Extent::explaining([one, other]) => (rows, false),
            _ if before.is_as_asked() => return Ok(()),
            // One column alone suggests a rule, but does not bear it out.
            [one, ..] => (Extent::explaining([one, one]).unwrap_or(before.rows), true),
            [] => return Ok(()),
        };
        let style = &mut self.seen.style;
        (style.sizing.rows, style.sizing.is_height_assumed) = (rows, is_height_assumed);
        let moved = [higher, lower].into_iter().filter_map(|asked| {
            Some((style.sizing.actual(asked), *style.cells.get(&before.actual(asked))?))
        });
        style.cells = moved.collect();
        Ok(())
    }

    fn feel_top(&mut self, asked: Board) -> Result<Option<usize>> {
        let style = self.seen.style.clone();
        feel_top(style, asked, |style, starter| {
            let start = Start { board: asked, ..self.quick_start(asked, Starter::Side(starter)) };
            self.play(style, vec![Plan::new(start, Pilot::Stack)])
        })
    }
}
