//! Self-play's search, which prunes first moves as it does any others.
//!
//! The search in `root` tries every first move at every depth. That costs nothing in a long search,
//! but most of a search of a hundred nodes.

use super::score::{self, INFINITE, MATES};
use super::tree::Node;
use super::worker::Worker;
use crate::{Line, Report};

impl Worker<'_> {
    /// The deepest result. `None` if no depth gave a move, as when the position is a repetition.
    pub fn skim(&mut self) -> Option<Report> {
        let (position, mut deepest) = (self.task.game.position(), None);
        for depth in 1..=self.task.max_depth() {
            self.root_depth = depth;
            let score = self.search::<true>(position, Node::root(-INFINITE, INFINITE, depth));
            if self.stopped || self.frames[0].pv.is_empty() {
                break;
            }
            let moves = std::mem::take(&mut self.frames[0].pv);
            deepest = Some((Line { score: score::public(score), moves }, depth));
            self.poll();
            if score.abs() >= MATES || self.task.has_thought_enough(1.0) {
                break;
            }
        }
        deepest.map(|(line, depth)| self.report(vec![line], depth))
    }
}

#[cfg(test)]
mod tests {
    use narikin_core::{Game, Rules};

    use crate::{Control, Engine, Limits};

    /// The move chosen, and the nodes that it took.
    fn choice(game: &Game, limits: &Limits, enough_nodes: Option<u64>) -> (String, u64) {
        let (mut nodes, control) = (0, Control::default());
        let decision =
            Engine::default()
                .decide(game, limits, enough_nodes, &control, &mut |report| nodes = report.nodes);
        (decision.best().unwrap().to_string(), nodes)
    }

    #[test]
    fn it_takes_a_rook_without_trying_every_drop() {
        let position = "4k4/3ggs3/ppppppppp/9/4r4/4P4/PPPP1PPPP/3GGS3/4K4 b BSNL 1";
        let game = Game::new(position.parse().unwrap(), Rules::default());
        let limits = Limits { depth: Some(1), ..Limits::default() };
        let moves = game.legal_moves().len() as u64;
        let (skimmed, whole) = (choice(&game, &limits, Some(1)), choice(&game, &limits, None));
        assert_eq!([&skimmed.0, &whole.0], ["5f5e"; 2]);
        assert!(skimmed.1 < moves / 2 && whole.1 >= moves, "{skimmed:?} {whole:?} of {moves}");
    }

    #[test]
    fn it_moves_on_from_a_repetition_and_keeps_to_the_moves_asked_for() {
        let mut game = Game::default();
        for mv in ["5i5h", "5a5b", "5h5i", "5b5a"] {
            game.play(mv.parse().unwrap()).unwrap();
        }
        let (mv, _) = choice(&game, &Limits::default(), Some(50));
        assert!(game.position().is_legal(mv.parse().unwrap()));

        let limits = Limits { only: vec!["9i9h".parse().unwrap()], ..Limits::default() };
        assert_eq!(choice(&Game::default(), &limits, Some(50)).0, "9i9h");
    }
}
