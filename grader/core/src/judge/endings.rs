//! What a program's closing texts mean: by the word lists, and by comparing its own endings.

use crate::observations::Observations;
use crate::observe::{Claim, Style, callsigns, claim, wording};
use crate::record::{Ending, Played};
use piskvorky::assignment::{Assignment, QuestionKind, Say};
use piskvorky::rules::{Outcome, Side};

/// A closing text, and the games that it ended.
struct Closing {
    text: String,
    starter: Side,
    claim: Option<Claim>,
    outcome: Outcome,
    /// Whether it ended a game on a board that was not full, where no draw can be meant.
    with_room: bool,
}

pub struct Closings<'a> {
    assignment: &'a Assignment,
    style: &'a Style,
    known: Vec<Closing>,
    /// What the program calls the human and its computer, where only its own texts tell.
    callsigns: Option<callsigns::Callsigns>,
}

impl<'a> Closings<'a> {
    pub fn new(assignment: &'a Assignment, seen: &'a Observations) -> Closings<'a> {
        let (style, known) = (&seen.style, Vec::new());
        let mut closings = Closings { assignment, style, known, callsigns: None };
        let won_by = |side| {
            seen.games.iter().find(|game| {
                matches!(game.trace.ending, Ending::Ended { .. })
                    && game.trace.position.outcome() == Some(Outcome::Win(side))
                    && game.trace.position.free_cells() > 0
            })
        };
        if let (Some(one), Some(other)) = (won_by(Side::Human), won_by(Side::Computer)) {
            let texts = [one, other].map(|game| closings.text(game));
            closings.callsigns = callsigns::of_the_human(one, style, [&texts[0], &texts[1]]);
        }
        for game in
            seen.games.iter().filter(|game| matches!(game.trace.ending, Ending::Ended { .. }))
        {
            let position = &game.trace.position;
            let Some(outcome) = position.outcome() else { continue };
            // Two humans whose marks got mixed up have been playing another game than the engine.
            if !seen.style.seats.has_computer()
                && game.trace.turns.iter().any(|it| it.sight.wrong.is_some())
            {
                continue;
            }
            let (text, starter) = (closings.text(game), position.starter());
            let with_room = position.open_moves().next().is_some();
            let is_same = |other: &&mut Closing| {
                (&other.text, other.outcome, other.starter) == (&text, outcome, starter)
            };
            match closings.known.iter_mut().find(is_same) {
                Some(known) => known.with_room |= with_room,
                None => closings.known.push(Closing {
                    claim: closings.read(game),
                    text,
                    starter,
                    outcome,
                    with_room,
                }),
            }
        }
        closings
    }

    fn lines<'g>(&self, game: &'g Played) -> Vec<&'g str> {
        game.last_turn()
            .map(|(_, exchange)| self.style.unusual(&exchange.screen))
            .unwrap_or_default()
    }

    /// What the game's last output says that the program does not say during a game.
    pub fn text(&self, game: &Played) -> String {
        self.lines(game).join("\n")
    }

    fn read(&self, game: &Played) -> Option<Claim> {
        let (lines, marks) = (self.lines(game), game.trace.characters());
        let by_callsign = || {
            let signs = match self.style.seats.has_computer() {
                true => self.callsigns.clone(),
                false => callsigns::of_two_humans(game, self.style),
            };
            let outcome = callsigns::named_result(&lines, self.assignment, &signs?)?;
            Some(Claim { outcome, literal: false })
        };
        // Where chance picks the first player, a number need not mean the same seat in each game.
        let numbers = self.style.player_numbers.filter(|_| !self.style.varies_first_mark);
        let claim = claim(&lines, self.assignment, marks, numbers);
        claim
            .filter(|it| it.outcome == Outcome::Draw || self.knows_names(game))
            .or_else(by_callsign)
    }

    /// Whether the assignment's text for a winner means whom it seems to. Where that tells two
    /// humans apart by name, the first name must have been typed to the question for it.
    fn knows_names(&self, game: &Played) -> bool {
        let assignment = self.assignment;
        let mut questions = assignment.dialogue.questions.iter().zip(&assignment.program.answers);
        let Some((question, name)) = questions.find(|it| it.0.kind == QuestionKind::Name) else {
            return true;
        };
        self.style.seats.has_computer()
            || !assignment.texts[&Say::PlayerWins].contains("{name}")
            || game.record.questions.contains(&format!("{}{name}\n", question.prompt))
    }

    fn texts_at(&self, outcome: Outcome) -> impl Iterator<Item = &Closing> + Clone {
        self.known.iter().filter(move |closing| closing.outcome == outcome)
    }

    /// The result that the game's closing text names beyond doubt.
    pub fn claimed(&self, game: &Played) -> Option<Outcome> {
        let text = self.text(game);
        match self.read(game) {
            Some(claim) => self.trusted(&text, claim),
            None => self.is_own_draw_text(&text).then_some(Outcome::Draw),
        }
    }

    /// A program that words the claimed result otherwise tells the two apart by
    /// something that the word lists do not see.
    fn trusted(&self, text: &str, claim: Claim) -> Option<Outcome> {
        let mut rightful = self
            .texts_at(claim.outcome)
            .filter(|other| other.claim.is_some_and(|c| c.outcome == claim.outcome));
        let is_own_wording = rightful.clone().any(|other| other.text == text);
        (claim.literal || is_own_wording || rightful.next().is_none()).then_some(claim.outcome)
    }

    /// Whether it ends this program's draws, while both sides' plain wins end otherwise.
    fn is_own_draw_text(&self, text: &str) -> bool {
        let differs = |side| {
            let mut wins =
                self.texts_at(Outcome::Win(side)).filter(|closing| closing.with_room).peekable();
            wins.peek().is_some() && wins.all(|closing| closing.text != text)
        };
        let mut draws = self.texts_at(Outcome::Draw).peekable();
        !text.is_empty()
            && draws.peek().is_some()
            && draws.all(|draw| draw.text == text)
            && Side::BOTH.into_iter().all(differs)
    }

    /// The result most likely meant by a game that ended too soon, which is a fault whatever it says.
    pub fn likened(&self, game: &Played) -> Option<Outcome> {
        // A closing text may count the moves.
        let said = wording(&self.text(game));
        let own = self.known.iter().filter(|it| !said.is_empty() && wording(&it.text) == said);
        let own = own.max_by_key(|closing| closing.with_room).map(|closing| closing.outcome);
        self.read(game).map(|claim| claim.outcome).or(own)
    }

    /// Whether some text at this outcome is known to name it.
    pub fn is_named(&self, outcome: Outcome) -> bool {
        self.texts_at(outcome)
            .any(|closing| closing.claim.is_some_and(|claim| claim.outcome == outcome))
    }

    /// The texts at an outcome, without those on a full board if there are others. A win
    /// there may have been missed, and so be worded as a draw.
    fn plain_texts_at(&self, outcome: Outcome) -> impl Iterator<Item = &Closing> {
        let has_plain = self.texts_at(outcome).any(|closing| closing.with_room);
        self.texts_at(outcome).filter(move |closing| closing.with_room || !has_plain)
    }

    /// Whether both outcomes were seen, and never ended in the same words. Where chance seats the
    /// players, the same name may be right for both.
    pub fn differ(&self, one: Outcome, other: Outcome) -> bool {
        let is_right = |it: &Closing| it.claim.is_some_and(|claim| claim.outcome == it.outcome);
        let is_shared = |closing: &Closing| {
            self.plain_texts_at(other).any(|o| {
                (&o.text, o.starter) == (&closing.text, closing.starter)
                    && !(is_right(o) && is_right(closing))
            })
        };
        self.example(one).is_some()
            && self.example(other).is_some()
            && !self.plain_texts_at(one).any(is_shared)
    }

    pub fn example(&self, outcome: Outcome) -> Option<&str> {
        self.plain_texts_at(outcome).next().map(|closing| closing.text.as_str())
    }
}
