//! The transposition table, shared by all threads without locks.
//!
//! An entry is one atomic word with 16 bits of its key, and an evaluation beside it. So two positions
//! can be taken for one, and a race can pair a word with another's evaluation. That is rare and
//! harmless: a move from the table is always tested before it is played.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicI16, AtomicU64};

use narikin_core::Move;

use crate::OutOfMemory;

/// What a stored score says about the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    Unknown,
    Upper,
    Lower,
    Exact,
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub best: Option<Move>,
    /// The network's score, which is dear to work out again.
    pub eval: Option<i32>,
    pub score: i32,
    /// 0 for the quiescence search.
    pub depth: i32,
    pub bound: Bound,
    /// Whether the position has been on a principal variation.
    pub was_pv: bool,
}

impl Entry {
    /// Whether the score is known to lie on its own side of `threshold`.
    pub fn settles(&self, threshold: i32) -> bool {
        let needed = if self.score >= threshold { Bound::Lower } else { Bound::Upper };
        self.bound == needed || self.bound == Bound::Exact
    }

    /// Never 0, which marks an empty slot, since the depth is stored plus one.
    fn pack(&self, key: u64, age: u8) -> u64 {
        u64::from(self.best.map_or(u16::MAX, Move::to_bits))
            | u64::from(self.score as u16) << 16
            | u64::from(key as u16) << CHECK_SHIFT
            | ((self.depth + 1) as u64) << 48
            | (self.bound as u64) << 56
            | u64::from(self.was_pv) << 58
            | u64::from(age) << AGE_SHIFT
    }

    fn unpack(bits: u64, eval: i16) -> Entry {
        Entry {
            eval: (eval != NO_EVAL).then_some(eval.into()),
            best: Move::from_bits(bits as u16),
            score: ((bits >> 16) as i16).into(),
            depth: i32::from((bits >> 48) as u8) - 1,
            bound: [Bound::Unknown, Bound::Upper, Bound::Lower, Bound::Exact]
                [(bits >> 56) as usize & 3],
            was_pv: bits >> 58 & 1 == 1,
        }
    }
}

const CHECK_SHIFT: u32 = 32;
const AGE_SHIFT: u32 = 59;
const AGES: u8 = 32;
const WAYS: usize = 3;
const NO_EVAL: i16 = i16::MIN;

#[derive(Default)]
#[repr(align(32))]
struct Bucket {
    words: [AtomicU64; WAYS],
    evals: [AtomicI16; WAYS],
}

impl Bucket {
    /// The slot that holds this key, and its bits. No branch depends on which slot that is.
    #[inline(always)]
    fn find(&self, key: u64) -> Option<(usize, u64)> {
        let mut found = (0, 0);
        for (way, slot) in self.words.iter().enumerate() {
            let bits = slot.load(Relaxed);
            let matches = (bits >> CHECK_SHIFT) as u16 == key as u16;
            found = std::hint::select_unpredictable(matches, (way, bits), found);
        }
        (found.1 != 0).then_some(found)
    }

    #[inline(always)]
    fn entry(&self, way: usize, bits: u64) -> Entry {
        Entry::unpack(bits, self.evals[way].load(Relaxed))
    }
}

pub struct Table {
    buckets: Vec<Bucket>,
    age: u8,
}

impl Table {
    pub fn new(megabytes: usize) -> Result<Table, OutOfMemory> {
        let count = megabytes.checked_mul((1 << 20) / size_of::<Bucket>()).ok_or(OutOfMemory)?;
        let buckets = crate::cpu::large_table(count, Bucket::default).map_err(|_| OutOfMemory)?;
        Ok(Table { buckets, age: 0 })
    }

    pub fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
        self.age = 0;
    }

    /// Marks what is stored as older than what the next search will store.
    pub fn age(&mut self) {
        self.age = (self.age + 1) % AGES;
    }

    /// The high bits of a key choose the bucket, and the low bits are the check.
    #[inline(always)]
    fn bucket(&self, key: u64) -> &Bucket {
        &self.buckets[((u128::from(key) * self.buckets.len() as u128) >> 64) as usize]
    }

    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        crate::cpu::prefetch(self.bucket(key));
    }

    #[inline(always)]
    pub fn probe(&self, key: u64) -> Option<Entry> {
        let bucket = self.bucket(key);
        bucket.find(key).map(|(way, bits)| bucket.entry(way, bits))
    }

    fn staleness(&self, bits: u64) -> i32 {
        ((self.age + AGES - (bits >> AGE_SHIFT) as u8) % AGES).into()
    }

    #[inline]
    pub fn store(&self, key: u64, mut entry: Entry) {
        let bucket = self.bucket(key);
        let way = match bucket.find(key) {
            Some((way, bits)) => {
                let old = bucket.entry(way, bits);
                let much_shallower = entry.depth + 3 + 2 * i32::from(entry.was_pv) < old.depth;
                if much_shallower && entry.bound != Bound::Exact && self.staleness(bits) == 0 {
                    return;
                }
                entry.best = entry.best.or(old.best);
                way
            }
            None => {
                let worth = |&way: &usize| match bucket.words[way].load(Relaxed) {
                    0 => i32::MIN,
                    bits => bucket.entry(way, bits).depth - 4 * self.staleness(bits),
                };
                (0..WAYS).min_by_key(worth).unwrap_or(0)
            }
        };
        bucket.evals[way].store(entry.eval.map_or(NO_EVAL, |eval| eval as i16), Relaxed);
        bucket.words[way].store(entry.pack(key, self.age), Relaxed);
    }

    /// Thousandths filled by the current search, from a sample.
    pub fn fullness(&self) -> u32 {
        let sample = self
            .buckets
            .iter()
            .flat_map(|bucket| &bucket.words)
            .take(1000)
            .map(|data| data.load(Relaxed));
        sample.filter(|&bits| bits != 0 && self.staleness(bits) == 0).count() as u32
    }
}
