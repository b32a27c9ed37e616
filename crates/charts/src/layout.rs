//! Round numbers for axes, and room for labels.

/// The greatest power of ten that is not above `number`, within the span that an axis can need.
fn decade(number: f64) -> f64 {
    let mut decade = 1.0;
    while decade * 10.0 <= number && decade < 1e17 {
        decade *= 10.0;
    }
    while decade > number && decade > 1e-9 {
        decade /= 10.0;
    }
    decade
}

fn first_at_least(number: f64, multiples: &[f64]) -> f64 {
    let decade = decade(number);
    multiples.iter().map(|multiple| multiple * decade).find(|&nice| nice >= number).unwrap_or(10.0 * decade)
}

/// A round number at or a little above `number`.
pub fn nice_ceiling(number: f64) -> f64 {
    first_at_least(number, &[1.0, 1.2, 1.4, 1.6, 1.8, 2.0, 2.5, 3.0, 4.0, 5.0, 6.0, 8.0])
}

/// About `most` round numbers from `min` to `max`, and the decimals that they need. It ends for any input.
pub fn ticks(min: f64, max: f64, most: f64) -> (Vec<f64>, usize) {
    let step = first_at_least((max - min) / most.max(1.0), &[1.0, 2.0, 5.0]);
    let first = (min / step - 1e-9).ceil();
    let ticks = (0..50).map(|index| (first + f64::from(index)) * step).take_while(|&tick| tick <= max + step * 1e-9);
    (ticks.collect(), (0..9).take_while(|&power| step * 10_f64.powi(power) < 0.99).count())
}

/// Moves items, given as `(centre, size)` in order, as little as it can so that none overlaps another or leaves
/// `start..end`. Returns their centres.
pub fn spread(items: &[(f64, f64)], start: f64, end: f64) -> Vec<f64> {
    // Runs of touching items: (count, total size, sum over its items of where each wants the run to start).
    let mut runs: Vec<(usize, f64, f64)> = Vec::new();
    let left = |&(count, size, wishes): &(usize, f64, f64)| (wishes / count as f64).min(end - size).max(start);
    for &(centre, size) in items {
        let mut run = (1, size, centre - size / 2.0);
        while let Some(last) = runs.pop_if(|last| left(last) + last.1 > left(&run)) {
            run = (last.0 + run.0, last.1 + run.1, last.2 + run.2 - last.1 * run.0 as f64);
        }
        runs.push(run);
    }
    let mut centres = Vec::with_capacity(items.len());
    for run in &runs {
        let mut edge = left(run);
        for &(_, size) in &items[centres.len()..][..run.0] {
            centres.push(edge + size / 2.0);
            edge += size;
        }
    }
    centres
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ticks_are_round_and_always_end() {
        assert_eq!(ticks(0.0, 180.0, 5.0), (vec![0.0, 50.0, 100.0, 150.0], 0));
        assert_eq!(ticks(0.9, 2.1, 3.0), (vec![1.0, 1.5, 2.0], 1));
        for (min, max) in [(1.0, 1.0), (2.0, 1.0), (f64::NAN, 1.0), (0.0, f64::INFINITY)] {
            assert!(ticks(min, max, 5.0).0.len() <= 50);
        }
    }

    #[test]
    fn crowded_items_share_the_move_and_stay_inside() {
        assert_eq!(spread(&[(10.0, 4.0), (50.0, 10.0), (52.0, 10.0)], 0.0, 100.0), [10.0, 46.0, 56.0]);
        assert_eq!(spread(&[(85.0, 10.0), (99.0, 10.0), (99.0, 10.0)], 0.0, 100.0), [75.0, 85.0, 95.0]);
    }
}
