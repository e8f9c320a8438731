//! A tournament: its entrants, rounds and results. The club has one at a time, the newest.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use narikin_core::Handicap;
use rusqlite::{Connection, OptionalExtension, Row, params};
use serde::{Deserialize, Serialize};

use super::pairing::{LARGEST_FIELD, next_round};
use super::{Club, ClubError, Member, Pairing, STALE, Score, Standing, System};
use super::{boards, from_json, standings};
use crate::locale::Lang;
use crate::people::PersonId;
use crate::table::{GameId, Options, Seat};

#[derive(Clone, Serialize, Deserialize)]
pub struct Terms {
    pub name: String,
    pub system: System,
    /// Of a Swiss. A round robin has as many as it needs.
    pub rounds: u32,
    /// Only its clock counts.
    pub options: Options,
    /// Whether grades choose the sides and handicaps.
    pub by_grade: bool,
    /// Otherwise all games are on wooden boards, as are those of a member with no phone.
    pub on_phones: bool,
}

impl Terms {
    pub const ROUNDS: RangeInclusive<u32> = 1..=20;
    /// In characters.
    pub const LONGEST_NAME: usize = 60;
}

pub struct Tournament {
    pub id: i64,
    pub terms: Terms,
    /// By their numbers.
    pub entrants: Vec<Entrant>,
    /// By round and board.
    pub pairings: Vec<Pairing>,
}

pub struct Entrant {
    /// `None` once they have been removed from the club.
    pub person: Option<PersonId>,
    pub name: String,
    pub is_playing: bool,
}

impl Tournament {
    /// The last one paired, or 0.
    pub fn round(&self) -> u32 {
        self.pairings.last().map_or(0, |pairing| pairing.round)
    }

    pub fn awaits_results(&self) -> bool {
        self.pairings.iter().any(|pairing| pairing.result.is_none())
    }

    /// Whether no more rounds can be paired, as the entrants now stand.
    pub fn is_fully_paired(&self) -> bool {
        let playing = self.playing();
        let has_met_all = |&entrant: &usize| {
            let met = self.pairings.iter().filter_map(|pairing| pairing.opponent_of(entrant));
            met.filter(|&other| self.entrants[other].is_playing).count() + 1 >= playing.len()
        };
        match self.terms.system {
            System::Swiss => self.round() >= self.terms.rounds || playing.len() < 2,
            System::RoundRobin => playing.iter().all(has_met_all),
        }
    }

    pub fn standings(&self) -> Vec<Standing> {
        standings::standings(self.entrants.len(), &self.pairings)
    }

    fn playing(&self) -> Vec<usize> {
        (0..self.entrants.len()).filter(|&number| self.entrants[number].is_playing).collect()
    }
}

impl Club {
    /// The newest, or the one with this id.
    pub fn tournament(&self, id: Option<i64>) -> rusqlite::Result<Option<Tournament>> {
        let mut found = self.store().read(|db| load(db, id))?;
        let Some(tournament) = &mut found else { return Ok(None) };
        for person in self.0.people.all()? {
            let entrant = tournament.entrants.iter_mut().find(|it| it.person == Some(person.id));
            entrant.into_iter().for_each(|entrant| entrant.name.clone_from(&person.name));
        }
        Ok(found)
    }

    /// The ids and names of all but the newest, the latest first.
    pub fn past_tournaments(&self) -> rusqlite::Result<Vec<(i64, String)>> {
        let query =
            "SELECT id, terms ->> 'name' FROM tournaments ORDER BY id DESC LIMIT -1 OFFSET 1";
        self.store()
            .read(|db| db.prepare_cached(query)?.query_map([], |it| it.try_into())?.collect())
    }

    pub fn begin_tournament(
        &self,
        mut terms: Terms,
        entrants: &[PersonId],
    ) -> Result<(), ClubError> {
        terms.name = Vec::from_iter(terms.name.split_whitespace()).join(" ");
        let length = terms.name.chars().count();
        if !(1..=Terms::LONGEST_NAME).contains(&length) || terms.name.contains(char::is_control) {
            return Err(ClubError::Refused("club-unfit-title"));
        }
        let mut members = self.members()?;
        members.retain(|member| entrants.contains(&member.person.id));
        if !(2..=LARGEST_FIELD).contains(&members.len()) {
            return Err(ClubError::Refused("club-unfit-field"));
        }
        if terms.system == System::Swiss && !Terms::ROUNDS.contains(&terms.rounds) {
            return Err(ClubError::Refused("club-unfit-rounds"));
        }
        terms.options.seating_of([Seat::Guest, Seat::Guest]).map_err(ClubError::Terms)?;
        members.sort_by_key(|member| Reverse(member.grade));
        let terms = serde_json::to_string(&terms).expect("terms are JSON");
        self.change(|db| {
            if load(db, None)?.is_some_and(|last| last.awaits_results()) {
                return Err(ClubError::Refused("club-results-missing"));
            }
            db.execute("INSERT INTO tournaments (terms) VALUES (?)", [terms])?;
            let id = db.last_insert_rowid();
            (0..).zip(&members).try_for_each(|(number, member)| enter(db, id, number, member))
        })
    }

    /// Enters a member late, withdraws one, or brings one back. It counts from the next round.
    pub fn set_playing(&self, member: PersonId, is_playing: bool) -> Result<(), ClubError> {
        let member = self.member(member)?;
        self.change(|db| {
            let Tournament { id, entrants, .. } = load(db, None)?.ok_or(STALE)?;
            let update = "UPDATE entrants SET withdrawn = ? WHERE tournament = ? AND person = ?";
            match db.execute(update, (!is_playing, id, member.person.id))? {
                0 if entrants.len() >= LARGEST_FIELD => Err(ClubError::Refused("club-unfit-field")),
                0 if is_playing => enter(db, id, entrants.len() as i64, &member),
                _ => Ok(()),
            }
        })
    }

    /// Pairs this round, which must be the next, and seats the players. `lang` words its games' event.
    pub fn start_round(&self, round: u32, lang: Lang) -> Result<(), ClubError> {
        let tournament = self.tournament(None)?.ok_or(STALE)?;
        let Tournament { id, terms, entrants, pairings } = &tournament;
        if tournament.awaits_results() && round == tournament.round() + 1 {
            return Err(ClubError::Refused("club-results-missing"));
        }
        let pairs = next_round(terms.system, entrants.len(), &tournament.playing(), pairings);
        let (members, owner) = (self.members()?, self.0.people.first()?.id);
        let member = |number: usize| {
            members.iter().find(|it| Some(it.person.id) == entrants[number].person).ok_or(STALE)
        };
        let event = t!(lang, "club-event", name = &terms.name, round = round);
        self.change(|db| {
            let is_next = |now: Tournament| (now.id, now.round() + 1) == (*id, round);
            if tournament.is_fully_paired() || !load(db, None)?.is_some_and(is_next) {
                return Err(STALE);
            }
            for (black, white) in pairs {
                let mut pairing = Pairing { round, black, white, ..Pairing::default() };
                let Some(white) = white else {
                    let is_swiss = terms.system == System::Swiss;
                    pairing.result = Some(if is_swiss { Score::Black } else { Score::Neither });
                    insert(db, *id, &pairing)?;
                    continue;
                };
                let mut players = [member(black)?, member(white)?];
                pairing.handicap = players[0].handicap_with(players[1]).filter(|_| terms.by_grade);
                if pairing.handicap.is_some() && players[0].grade > players[1].grade {
                    players.reverse();
                    (pairing.black, pairing.white) = (white, Some(black));
                }
                if terms.on_phones && players.iter().all(|player| player.has_phone) {
                    let game =
                        boards::begin(db, owner, players, &terms.options, pairing.handicap, &event);
                    pairing.game = Some(game?);
                }
                insert(db, *id, &pairing)?;
            }
            Ok(())
        })
    }

    /// Takes back the last round's pairings, while none of its games has a result.
    pub fn cancel_round(&self, round: u32) -> Result<(), ClubError> {
        self.change(|db| {
            let tournament = load(db, None)?.filter(|it| it.round() == round).ok_or(STALE)?;
            for pairing in tournament.pairings.iter().filter(|it| it.round == round) {
                if pairing.white.is_some() && pairing.result.is_some() {
                    return Err(STALE);
                }
                pairing.game.map_or(Ok(()), |game| boards::call_off(db, game))?;
                db.execute("DELETE FROM pairings WHERE id = ?", [pairing.id])?;
            }
            Ok(())
        })
    }

    /// Enters or corrects a result. A game that still goes on for it is called off.
    pub fn set_result(&self, pairing: i64, result: Score) -> Result<(), ClubError> {
        let update =
            "UPDATE pairings SET result = ? WHERE id = ? AND white IS NOT NULL RETURNING game";
        self.change(|db| {
            let game = db.query_row(update, (result.name(), pairing), |row| row.get(0));
            let game: Option<GameId> = game.optional()?.ok_or(STALE)?;
            Ok(game.map_or(Ok(()), |game| boards::call_off(db, game))?)
        })
    }
}

/// What the host has entered outranks how the game ended.
pub(super) fn note_result(db: &Connection, game: GameId, result: Score) -> rusqlite::Result<()> {
    let update = "UPDATE pairings SET result = ? WHERE game = ? AND result IS NULL";
    db.execute(update, (result.name(), game)).map(drop)
}

fn enter(db: &Connection, id: i64, number: i64, member: &Member) -> Result<(), ClubError> {
    let values = (id, number, member.person.id, &member.person.name);
    Ok(db.execute("INSERT INTO entrants VALUES (?, ?, ?, ?, 0)", values).map(drop)?)
}

fn insert(db: &Connection, id: i64, pairing: &Pairing) -> rusqlite::Result<()> {
    let Pairing { round, black, white, handicap, game, result, .. } = *pairing;
    let (black, white) = (black as i64, white.map(|white| white as i64));
    let (handicap, result) = (handicap.map(Handicap::name), result.map(Score::name));
    let values = params![id, round, black, white, handicap, game, result];
    db.execute("INSERT INTO pairings VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", values).map(drop)
}

fn load(db: &Connection, id: Option<i64>) -> rusqlite::Result<Option<Tournament>> {
    let query = "SELECT id, terms FROM tournaments WHERE id = coalesce(?, id) ORDER BY id DESC";
    let found = db.prepare_cached(query)?.query_row([id], |row| row.try_into()).optional()?;
    let Some((id, terms)) = found else { return Ok(None) };
    let query = "SELECT person, name, person IS NOT NULL AND NOT withdrawn FROM entrants
                 WHERE tournament = ? ORDER BY number";
    let entrant =
        |row: &Row| Ok(Entrant { person: row.get(0)?, name: row.get(1)?, is_playing: row.get(2)? });
    let entrants = db.prepare_cached(query)?.query_map([id], entrant)?.collect::<Result<_, _>>()?;
    let query = "SELECT * FROM pairings WHERE tournament = ? ORDER BY id";
    let pairings = db.prepare_cached(query)?.query_map([id], pairing)?.collect::<Result<_, _>>()?;
    Ok(Some(Tournament { id, terms: from_json(terms)?, entrants, pairings }))
}

fn pairing(row: &Row) -> rusqlite::Result<Pairing> {
    let (handicap, result): (Option<String>, Option<String>) =
        (row.get("handicap")?, row.get("result")?);
    Ok(Pairing {
        id: row.get("id")?,
        round: row.get("round")?,
        black: row.get::<_, u16>("black")?.into(),
        white: row.get::<_, Option<u16>>("white")?.map(usize::from),
        handicap: Handicap::ALL.iter().copied().find(|it| Some(it.name()) == handicap.as_deref()),
        game: row.get("game")?,
        result: Score::ALL.into_iter().find(|it| Some(it.name()) == result.as_deref()),
    })
}
