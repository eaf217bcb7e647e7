//! Pursues goals until they are met or the budget is spent.

use super::Campaign;
use crate::observations::Pursuit;
use crate::play::{Pilot, Plan};
use crate::record::{Input, Played, Start, Starter, Stop};
use crate::steer::{
    Goal, GoalList, InvalidMoves, Need, Script, Sequel, Situation, Steering, Target, compose,
    is_vast, stack,
};
use anyhow::Result;
use piskvorky::chance::Seeded;
use piskvorky::rules::{Board, Position, Side};
use std::collections::BTreeMap;

/// Games planned at once. It is fixed so that the number of cores changes no plan.
const ROUND: usize = 24;
/// Past this many games, only required goals are pursued.
const ENOUGH_STEERED: usize = 330;
/// How many other goals a game turns to, once its own can no longer be reached.
const FALLBACKS: usize = 3;
const BASIC_TRIES: usize = 2;

struct GoalAttempt {
    pursuit: usize,
    board: Board,
    starter: Side,
    start: Start,
    effort: usize,
}

/// Whether more games like these are not worth playing. Those that break off cost little unless
/// they run into a limit, and giving up early would leave it to luck what a fault blocks.
fn is_wasted(games: &[Played]) -> bool {
    let sound = games.iter().filter(|game| game.trace.ending.is_sound()).count();
    let mut exchanges = games.iter().flat_map(|game| &game.record.exchanges);
    let is_costly = exchanges.any(|exchange| matches!(exchange.stop, Stop::Over(_)));
    sound == 0 || (is_costly && 2 * sound < games.len())
}

impl Campaign<'_> {
    /// Takes up all the goals of a check. Games played from now on count towards them.
    pub fn aim_at_standard_goals(&mut self) {
        let goals = {
            let mut list = GoalList::new(self.boards(), self.runner.plays_both_sides());
            self.homework().add_goals(&mut list);
            list.goals
        };
        let is_met = |goal: &Goal| self.seen.games.iter().any(|game| goal.situation.arose_in(game));
        let pursuit = |goal| Pursuit { is_met: is_met(&goal), tries: 0, games: Vec::new(), goal };
        self.seen.pursuits = goals.into_iter().map(pursuit).collect();
    }

    /// A few tries for each of the commonest faults, in case there is time for no more.
    pub fn pursue_basic_goals(&mut self) -> Result<()> {
        self.pursue_those(|pursuit| pursuit.goal.is_basic && pursuit.tries < BASIC_TRIES)
    }

    pub fn pursue(&mut self) -> Result<()> {
        self.pursue_those(|_| true)
    }

    fn pursue_those(&mut self, is_wanted: fn(&Pursuit) -> bool) -> Result<()> {
        let mut barren_rounds = 0;
        while self.can_follow() && self.spent().is_none() && barren_rounds < 3 {
            let attempts = self.next_round(is_wanted);
            if attempts.is_empty() {
                break;
            }
            let (met, played) = (self.goals_met(), self.seen.games.len());
            self.play_round(&attempts)?;
            if self.starts_by_lot() && self.lacked_a_starter(&attempts, played) {
                self.wait_for_other_lots()?;
            }
            let is_barren = self.goals_met() == met && is_wasted(&self.seen.games[played..]);
            barren_rounds = if is_barren { barren_rounds + 1 } else { 0 };
        }
        Ok(())
    }

    /// Whether a required goal needs a side to start that began none of the games from `first` on.
    fn lacked_a_starter(&self, attempts: &[GoalAttempt], first: usize) -> bool {
        let began =
            |side| self.seen.games[first..].iter().any(|it| it.trace.position.starter() == side);
        attempts.iter().any(|attempt| {
            let Pursuit { goal, is_met, .. } = &self.seen.pursuits[attempt.pursuit];
            let needed = goal.situation.starter(attempt.board);
            !is_met && goal.need == Need::Required && needed.is_some_and(|side| !began(side))
        })
    }

    fn goals_met(&self) -> usize {
        self.seen.pursuits.iter().filter(|pursuit| pursuit.is_met).count()
    }

    fn most_tries(&self, need: Need) -> usize {
        let scripted = self.runner.plays_both_sides();
        let has_enough = self.runner.games_started() >= ENOUGH_STEERED;
        match need {
            _ if scripted => 4,
            Need::Line if self.budget.thorough => 120,
            _ if self.budget.thorough => 40,
            Need::Required | Need::Sought if is_vast(self.boards().usual()) => 10,
            Need::Required | Need::Sought => 24,
            _ if has_enough => 0,
            Need::Wanted => 5,
            Need::Line => 2,
        }
    }

    fn next_round(&mut self, is_wanted: fn(&Pursuit) -> bool) -> Vec<GoalAttempt> {
        let scripted = self.runner.plays_both_sides();
        let mut turn_in_check: BTreeMap<(&str, Need), usize> = BTreeMap::new();
        let mut queue = Vec::new();
        let pursuits = self.seen.pursuits.iter().enumerate().filter(|(_, it)| is_wanted(it));
        for (index, Pursuit { goal, tries, is_met, .. }) in pursuits {
            let usable =
                |board: &&Board| scripted || !self.runner.pace.is_too_slow_for(board.area());
            let mut boards: Vec<_> = goal.boards.iter().filter(usable).copied().collect();
            if self.runner.pace.is_slow() {
                boards.sort_by_key(|board| board.area());
            }
            if !is_met && *tries < self.most_tries(goal.need) && !boards.is_empty() {
                // Checks take turns, so that a program with time for few games still shows a little of each.
                let turn = turn_in_check.entry((&goal.check, goal.need)).or_default();
                *turn += 1;
                // Scripted lines meet most other goals on their way.
                let rank = (goal.need as usize).saturating_sub(1);
                let lateness = if scripted { 2 - rank } else { 2 * rank };
                let board = boards[tries % boards.len()];
                let size = if self.runner.pace.is_slow() { board.area() / 10 } else { 0 };
                queue.push(((tries + lateness, *turn + size), index, board));
            }
        }
        queue.sort();
        let attempts =
            queue.into_iter().take(ROUND.min(self.games_left())).map(|(_, pursuit, board)| {
                let starter = self.seen.pursuits[pursuit].goal.situation.starter(board);
                let tries = &mut self.seen.pursuits[pursuit].tries;
                // Some goals need one starter and some one board, so each pair gets its turn.
                let starters = self.runner.assignment.starters();
                let starter =
                    starter.unwrap_or(starters[(pursuit + tries.div_ceil(2)) % starters.len()]);
                *tries += 1;
                let effort = (*tries).min(6);
                GoalAttempt {
                    pursuit,
                    board,
                    starter,
                    effort,
                    start: self.start(board, Starter::Side(starter)),
                }
            });
        attempts.collect()
    }

    fn play_round(&mut self, attempts: &[GoalAttempt]) -> Result<()> {
        self.survey_new(attempts.iter().map(|attempt| attempt.board))?;
        let scripted = self.runner.plays_both_sides();
        let plan = |attempt: &GoalAttempt| {
            if scripted { self.script(attempt) } else { Some(self.steer(attempt)) }
        };
        let games = self.runner.play_all(&self.seen.style, attempts, plan)?;
        for (attempt, game) in attempts.iter().zip(games) {
            let Some(mut game) = game else { continue };
            self.refit(&mut game.played);
            let by_computer =
                game.played.trace.turns.iter().any(|turn| !turn.scripted_invalid.is_empty());
            let pursuit = &mut self.seen.pursuits[attempt.pursuit];
            pursuit.is_met |= game.made_invalid_moves || by_computer;
            pursuit.games.push(self.seen.games.len());
            self.keep(game.played);
        }
        Ok(())
    }

    fn invalid_moves(&self, attempt: &GoalAttempt) -> Option<InvalidMoves> {
        match &self.seen.pursuits[attempt.pursuit].goal.situation {
            Situation::InvalidMoves(invalid) => Some(invalid.clone()),
            _ => None,
        }
    }

    fn steer(&self, attempt: &GoalAttempt) -> Plan {
        let pursuits = &self.seen.pursuits;
        let (own, invalid) = (&pursuits[attempt.pursuit], self.invalid_moves(attempt));
        let mut aims = vec![own.goal.situation.targets(attempt.board)];
        if invalid.is_some() {
            aims.extend((!is_vast(attempt.board)).then(|| vec![Target::draw()]));
        } else {
            let others = pursuits
                .iter()
                .cycle()
                .skip(attempt.start.seed as usize % pursuits.len())
                .take(pursuits.len());
            let is_open =
                |other: &&Pursuit| !other.is_met && other.goal.boards.contains(&attempt.board);
            let wins = others
                .filter(is_open)
                .filter(|other| matches!(other.goal.situation, Situation::Win(_)));
            aims.extend(
                wins.take(FALLBACKS).map(|other| other.goal.situation.targets(attempt.board)),
            );
        }
        let steering = Steering::new(aims, self.opponent.tendencies(), attempt.effort);
        Plan::new(attempt.start.clone(), Pilot::Steer(steering)).with_invalid_moves(invalid)
    }

    fn script(&self, attempt: &GoalAttempt) -> Option<Plan> {
        let mut chance = Seeded::stream(attempt.start.seed, 2);
        let situation = &self.seen.pursuits[attempt.pursuit].goal.situation;
        let (board, invalid) = (attempt.board, self.invalid_moves(attempt));
        let sequel = invalid.as_ref().map(|it| Situation::after(it).targets(board));
        let mut targets = situation.targets(board);
        if let Some(sequel) = sequel.clone().filter(|_| targets == [Target::draw()]) {
            targets = sequel;
        }
        // A win that follows invalid moves need not be short, as they may have to wait for their time.
        let is_short = invalid.as_ref().is_none_or(|it| it.sequel == Sequel::Win && is_vast(board));
        let mut game = compose(
            &targets,
            &Position::new(board, attempt.starter),
            is_short,
            attempt.effort,
            &mut chance,
        )?;
        if let Some(sequel) = sequel.filter(|_| game.outcome().is_none()) {
            game = compose(&sequel, &game, is_short, 1, &mut chance).unwrap_or(game);
        }
        // Two more moves show that the program went on, and let the human have a turn.
        for _ in 0..2 {
            let mv = stack(&game).filter(|_| game.outcome().is_none());
            mv.into_iter().for_each(|mv| game.play(mv).expect("the move has room"));
        }
        let is_typed = |it: &InvalidMoves| self.runner.assignment.seats().is_typed(it.by);
        let script = Script::of_game(&game, invalid.as_ref().filter(|it| !is_typed(it)));
        Some(
            Plan::scripted(&script, attempt.start.clone(), board)
                .with_invalid_moves(invalid.filter(is_typed)),
        )
    }

    /// Types what is no move at all, each in a game of its own.
    pub fn try_non_numeric_input(&mut self) -> Result<()> {
        let [board, _] = self.survey_boards();
        let prompts = self.seen.style.notation.form.lines();
        let lines = ["abc", "", "1.5", "99999999999999999999"]
            .map(|text| Input::Line(vec![text; prompts].join("\n")));
        let inputs =
            lines.into_iter().chain([Input::End]).filter(|_| self.can_follow()).collect::<Vec<_>>();
        let plans = inputs.into_iter().map(|input| {
            (
                self.quick_start(board, Starter::Side(Side::Human)),
                Pilot::NonNumericInput(Some(input)),
            )
        });
        let plans = plans.collect();
        self.play_and_keep(plans)
    }
}
