//! Turns the strokes in `strokes.txt` into outlines, so that kanji need no font.

use std::f32::consts::PI;

/// A point that the brush passes: x, y and the stroke's width there.
type Touch = [f32; 3];

/// The brush meets the paper as an oval that leans down to the right. That slants the start and
/// the end of each stroke as in regular script (楷書).
const LEAN: f32 = 0.8;
const ELONGATION: f32 = 1.65;
/// Heavier than handwriting, to stay legible on a phone.
const WEIGHT: f32 = 1.2;
/// Outline points between two touches, and around each end.
const STEPS: usize = 4;
const END_STEPS: usize = 8;

/// SVG path data for a character, in a box of 100 by 100. Empty if we have not drawn it.
pub(super) fn outline(character: char) -> String {
    let lines = include_str!("strokes.txt").lines();
    let strokes = lines.skip_while(|line| !line.starts_with(character)).skip(1);
    let runs = strokes.take_while(|line| !line.is_empty()).flat_map(|stroke| stroke.split('|'));
    runs.map(|run| rounded(&edge(&curve(&touches(run))))).collect()
}

fn touches(run: &str) -> Vec<Touch> {
    let numbers: Vec<f32> = run.split([' ', ',']).filter_map(|word| word.parse().ok()).collect();
    numbers.as_chunks().0.to_vec()
}

/// A Catmull-Rom spline through the touches.
fn curve(touches: &[Touch]) -> Vec<Touch> {
    let last = touches.len() - 1;
    let spans = (0..last).flat_map(|i| {
        let [a, b, c, d] = [i.saturating_sub(1), i, i + 1, last.min(i + 2)].map(|i| touches[i]);
        (0..STEPS).map(move |step| {
            let t = step as f32 / STEPS as f32;
            std::array::from_fn(|k| {
                let square = 2.0 * a[k] - 5.0 * b[k] + 4.0 * c[k] - d[k];
                let cube = 3.0 * (b[k] - c[k]) + d[k] - a[k];
                b[k] + 0.5 * t * (c[k] - a[k] + t * (square + t * cube))
            })
        })
    });
    spans.chain([touches[last]]).collect()
}

/// Walks up one side of the stroke, round its end, back along the other and round its start.
/// Every stroke winds the same way, so that where two cross, both stay filled.
fn edge(curve: &[Touch]) -> Vec<[f32; 2]> {
    let last = curve.len() - 1;
    // The point of the oval that lies `turn` radians round from the stroke's left side.
    let rim = |i: usize, turn: f32| {
        let (before, after) = (curve[i.saturating_sub(1)], curve[last.min(i + 1)]);
        let left = (after[1] - before[1]).atan2(after[0] - before[0]) - PI / 2.0 - LEAN;
        let (across, along) = (left.sin(), ELONGATION * left.cos());
        let [x, y, width] = curve[i];
        let radius = WEIGHT * width / 2.0 / across.hypot(along);
        let (sin, cos) = (across.atan2(along) + turn).sin_cos();
        let (u, v) = (radius * ELONGATION * cos, radius * sin);
        [x + u * LEAN.cos() - v * LEAN.sin(), y + u * LEAN.sin() + v * LEAN.cos()]
    };
    let half_turn = || (1..END_STEPS).map(|step| PI * step as f32 / END_STEPS as f32);
    let there = (0..=last).map(|i| rim(i, 0.0)).chain(half_turn().map(|turn| rim(last, turn)));
    let back = (0..=last).rev().map(|i| rim(i, PI));
    there.chain(back).chain(half_turn().map(|turn| rim(0, PI + turn))).collect()
}

/// A closed path that rounds off the polygon's corners.
fn rounded(polygon: &[[f32; 2]]) -> String {
    let middle = |i: usize| {
        let ([ax, ay], [bx, by]) = (polygon[i], polygon[(i + 1) % polygon.len()]);
        format!("{:.1} {:.1}", (ax + bx) / 2.0, (ay + by) / 2.0)
    };
    let curves =
        polygon.iter().enumerate().map(|(i, [x, y])| format!("Q{x:.1} {y:.1} {}", middle(i)));
    format!("M{}{}Z", middle(polygon.len() - 1), curves.collect::<String>())
}
