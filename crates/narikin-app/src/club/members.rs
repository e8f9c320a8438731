//! The members, and the passes by which their phones are known.
//!
//! A new name makes a new member at once. A phone that gives a member's name only claims to be that
//! member, until the host approves.

use narikin_core::Handicap;
use rusqlite::{Connection, OptionalExtension};

use super::{Club, ClubError, Grade, STALE, grade, meeting};
use crate::library;
use crate::people::{self, NameError, Person, PersonId};
use crate::store;
use crate::table::secret;

const MOST_MEMBERS: u32 = 500;
const MOST_CLAIMS: u32 = 100;

#[derive(Clone)]
pub struct Member {
    pub person: Person,
    pub grade: Option<Grade>,
    /// Whether they have come to this meeting.
    pub has_come: bool,
    pub has_phone: bool,
}

impl Member {
    /// What the stronger of the two would give, if both have grades and they differ.
    pub fn handicap_with(&self, other: &Member) -> Option<Handicap> {
        grade::handicap([self.grade, other.grade])
    }
}

/// What a phone's cookie stands for.
pub enum Pass {
    Member(Person),
    Claim(Claim),
}

pub struct Claim {
    /// The phone shows it too, so that the host approves the right one.
    pub number: i64,
    pub name: String,
}

impl Club {
    /// In the order that they first came.
    pub fn members(&self) -> rusqlite::Result<Vec<Member>> {
        let query = "SELECT person, grade, coalesce(seen_at >= (SELECT opened_at FROM meeting), 0),
                            person IN (SELECT person FROM passes WHERE approved)
                     FROM members ORDER BY person";
        let rows: Vec<(PersonId, Option<i8>, bool, bool)> = self
            .store()
            .read(|db| db.prepare_cached(query)?.query_map([], |row| row.try_into())?.collect())?;
        let mut people = self.0.people.all()?.into_iter();
        let members = rows.into_iter().filter_map(|(id, grade, has_come, has_phone)| {
            let person = people.find(|person| person.id == id)?;
            Some(Member { person, grade: grade.and_then(Grade::new), has_come, has_phone })
        });
        Ok(members.collect())
    }

    pub(super) fn member(&self, id: PersonId) -> Result<Member, ClubError> {
        self.members()?.into_iter().find(|member| member.person.id == id).ok_or(STALE)
    }

    /// `None` also while the club is closed.
    pub fn pass(&self, token: &str) -> rusqlite::Result<Option<Pass>> {
        let query = "SELECT id, person, approved FROM passes, meeting WHERE passes.token = ?";
        let found: Option<(i64, PersonId, bool)> = self.store().read(|db| {
            db.prepare_cached(query)?.query_row([token], |row| row.try_into()).optional()
        })?;
        let Some((number, id, is_approved)) = found else { return Ok(None) };
        Ok(self.0.people.find(id)?.map(|person| match is_approved {
            true => Pass::Member(person),
            false => Pass::Claim(Claim { number, name: person.name }),
        }))
    }

    /// Lets in a phone that has scanned the QR code, and gives the token of its pass.
    pub fn join(&self, name: &str) -> Result<String, ClubError> {
        let known = self.0.people.named(name)?.filter(|person| person.is_member);
        self.change(|db| {
            if !meeting(db)?.is_some_and(|meeting| meeting.admits) {
                return Err(ClubError::Refused("club-door-is-closed"));
            }
            let claims = "SELECT count(*) FROM passes WHERE NOT approved";
            if db.query_row(claims, [], |row| row.get::<_, u32>(0))? >= MOST_CLAIMS {
                return Err(ClubError::Refused("club-full"));
            }
            let id = known.as_ref().map_or_else(|| enrol(db, name), |person| Ok(person.id))?;
            let (insert, token) =
                ("INSERT INTO passes (token, person, approved) VALUES (?, ?, ?)", secret());
            db.execute(insert, (&token, id, known.is_none()))?;
            Ok(token)
        })
    }

    /// Adds someone who has no phone, or marks a member as having come.
    pub fn add_member(&self, name: &str) -> Result<(), ClubError> {
        let known = self.0.people.named(name)?.filter(|person| person.is_member);
        self.change(|db| match known {
            Some(person) => Ok(see(db, person.id).map(drop)?),
            None => enrol(db, name).map(drop),
        })
    }

    pub fn claims(&self) -> rusqlite::Result<Vec<Claim>> {
        let query = "SELECT id, person FROM passes WHERE NOT approved ORDER BY id";
        let rows: Vec<(i64, PersonId)> = self
            .store()
            .read(|db| db.prepare_cached(query)?.query_map([], |row| row.try_into())?.collect())?;
        let people = self.0.people.all()?;
        let name = |id| people.iter().find(|it| it.id == id).map(|it| it.name.clone());
        Ok(rows
            .into_iter()
            .filter_map(|(number, id)| Some(Claim { number, name: name(id)? }))
            .collect())
    }

    /// A member has one phone at a time, so approving also shuts out one that was lost or lent.
    pub fn answer_claim(&self, number: i64, approves: bool) -> Result<(), ClubError> {
        self.change(|db| {
            let query = "SELECT person FROM passes WHERE id = ? AND NOT approved";
            let id: PersonId =
                db.query_row(query, [number], |it| it.get(0)).optional()?.ok_or(STALE)?;
            if approves {
                db.execute("DELETE FROM passes WHERE person = ? AND id != ?", [id, number])?;
                db.execute("UPDATE passes SET approved = 1 WHERE id = ?", [number])?;
            } else {
                db.execute("DELETE FROM passes WHERE id = ?", [number])?;
            }
            Ok(())
        })
    }

    pub fn edit_member(
        &self,
        id: PersonId,
        name: &str,
        grade: Option<Grade>,
    ) -> Result<(), ClubError> {
        self.0.people.rename(self.member(id)?.person.id, name)?;
        let update = "UPDATE members SET grade = ? WHERE person = ?";
        self.change(|db| Ok(db.execute(update, (grade.map(Grade::number), id)).map(drop)?))
    }

    /// Removes a member for good, with all that is theirs. Their tournament results stand.
    pub fn remove_member(&self, id: PersonId) -> Result<(), ClubError> {
        let member = self.member(id)?;
        self.leave_boards(id)?;
        library::clear(&member.person)?;
        self.0.people.remove(id)?;
        self.0.hall.refresh();
        self.settle()
    }
}

fn enrol(db: &Connection, name: &str) -> Result<PersonId, ClubError> {
    if db.query_row("SELECT count(*) FROM members", [], |row| row.get::<_, u32>(0))? >= MOST_MEMBERS
    {
        return Err(ClubError::Refused("club-full"));
    }
    let id = people::insert(db, name, true).map_err(|error| match error {
        // The names of those who share the host's computer are not for a stranger to read.
        NameError::Taken(_) => ClubError::Refused("club-name-taken"),
        other => other.into(),
    })?;
    db.execute("INSERT INTO members VALUES (?, NULL, ?)", [id, store::now()])?;
    Ok(id)
}

/// Notes that a member has come, and says whether that is news.
pub(super) fn see(db: &Connection, id: PersonId) -> rusqlite::Result<bool> {
    let update = "UPDATE members SET seen_at = ?
                  WHERE person = ? AND seen_at < (SELECT opened_at FROM meeting)";
    Ok(db.prepare_cached(update)?.execute([store::now(), id])? > 0)
}

pub(super) fn drop_claims(db: &Connection) -> rusqlite::Result<()> {
    db.execute("DELETE FROM passes WHERE NOT approved", []).map(drop)
}
