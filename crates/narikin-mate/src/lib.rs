//! A solver for shogi mate problems (tsume shogi, 詰将棋).
//!
//! The side to move attacks, and must check on every move. A [`Solver`] proves that it mates or
//! that it cannot, finds the line that a composer would give, and makes a composer's [`Report`].
//! It also counts an attack race: [`Solver::threat`] and [`Solver::brinkmate`].
//!
//! ```
//! use narikin_mate::{Goal, Limits, Solver, Verdict};
//!
//! let problem = "3sks3/9/4S4/9/9/8B/9/9/9 b S2rb4g4n4l18p 1".parse()?;
//! let answer = Solver::new(16).solve(&problem, Goal::Composer, &Limits::default().nodes(100_000));
//! assert_eq!(answer.verdict(), Verdict::Mate);
//! assert_eq!(answer.moves().len(), 3);
//! assert!(answer.is_shortest() && answer.leftover().is_empty());
//! # Ok::<(), narikin_core::SfenError>(())
//! ```
//!
//! The defender has only the pieces in his hand. A printed problem gives him all that are not
//! shown: add [`Setup::unused`](narikin_core::Setup::unused) to his hand first.
//!
//! Node counts, and the choice between equally good lines, may change in any release.

mod answer;
#[cfg(test)]
mod audit;
mod compose;
mod limits;
mod node;
mod packed_hand;
mod path;
mod proof;
mod race;
mod refine;
mod report;
mod search;
mod solver;
mod table;
#[cfg(any(test, feature = "train"))]
#[doc(hidden)]
pub mod train;

pub use answer::{Answer, Brinkmate, Candidates, Verdict};
pub use limits::{Limits, Progress};
pub use report::{Branch, Report};
pub use solver::{Goal, Solver};
