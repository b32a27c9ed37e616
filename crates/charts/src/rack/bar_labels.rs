//! Labels above the bar. Every segment gets one, however thin, and their band never changes height.

use super::paint_of;
use crate::layout::spread;
use crate::{Area, Sheet, Style};
use wattstack_physics::rack::Segment;
use wattstack_words::{Words, say};

const STAIR: f64 = 14.5;
/// The room in which a leader slants from its label to its segment.
const SLANT: f64 = 14.0;

/// The height of the band.
pub fn height(sheet: &Sheet, count: usize) -> f64 {
    if sheet.is_narrow() { count as f64 * STAIR + SLANT } else { 72.0 }
}

/// Labels the segments, which lie at `areas`, and returns each label's area.
pub fn draw(sheet: &mut Sheet, words: &Words, segments: &[Segment], areas: &[Area]) -> Vec<Area> {
    if sheet.is_narrow() { staircase(sheet, words, segments, areas) } else { row(sheet, words, segments, areas) }
}

/// Side by side, each as near its segment as its neighbours allow, a long name on two lines.
fn row(sheet: &mut Sheet, words: &Words, segments: &[Segment], areas: &[Area]) -> Vec<Area> {
    const GAP: f64 = 10.0;
    let lines: Vec<[String; 3]> = (segments.iter())
        .map(|segment| {
            let name = words.of("part", segment.part.id());
            let middle = name.match_indices(' ').map(|(at, _)| at).min_by_key(|at| at.abs_diff(name.len() / 2));
            let (first, second) = middle.filter(|_| name.len() > 11).map_or(("", &*name), |at| name.split_at(at));
            [first.into(), second.trim().into(), words.power(segment.power)]
        })
        .collect();
    let widest = |lines: &[String; 3]| lines.iter().map(|line| sheet.measure(line, Style::SMALL)).fold(0.0, f64::max);
    let widths: Vec<f64> = lines.iter().map(|lines| widest(lines) + GAP).collect();
    let squeeze = (sheet.width() / widths.iter().sum::<f64>()).min(1.0);
    let wishes: Vec<_> = areas.iter().zip(&widths).map(|(area, width)| (area.centre().0, width * squeeze)).collect();

    let mut labels = Vec::new();
    for (index, x) in spread(&wishes, 0.0, sheet.width()).into_iter().enumerate() {
        let (part, (target, width), top) = (segments[index].part, wishes[index], areas[index].y);
        let [first, second, power] = &lines[index];
        let name = Style::SMALL.bold(sheet.is_lit(part.id())).centred().within(width - 4.0);
        sheet.text((x, 8.0), first, name);
        sheet.text((x, 22.0), second, name);
        sheet.text((x, 37.0), power, Style::FAINT.centred().within(width - 4.0));
        let paint = sheet.dimmed(part.id(), paint_of(&segments[index]));
        sheet.rect(Area::new(x - width / 2.0 + GAP / 2.0, 46.0, (width - GAP).max(2.0), 3.0), paint);
        sheet.line(&[(x, 48.0), (x, 52.0), (target, top - 5.0), (target, top)], 1.0, paint);
        labels.push(Area::new(x - width / 2.0, 0.0, width, 50.0));
    }
    labels
}

/// One to a row, the outermost on top, each ending at its leader so that no leader crosses a label.
fn staircase(sheet: &mut Sheet, words: &Words, segments: &[Segment], areas: &[Area]) -> Vec<Area> {
    const PITCH: f64 = 6.0;
    let mut labels = Vec::new();
    let mut last_x = 0.0;
    for (index, (segment, area)) in segments.iter().zip(areas).enumerate() {
        let id = segment.part.id();
        let text = say!(words, "pair", name = words.of("part", id), value = words.power(segment.power));
        let furthest = sheet.width() - 3.0 - (segments.len() - 1 - index) as f64 * PITCH;
        let style = Style::SMALL.right().within(furthest - 14.0);
        let target = area.centre().0;
        let x = target.max(sheet.measure(&text, style) + 14.0).max(last_x + PITCH).min(furthest);
        let y = area.y - SLANT - (index as f64 + 0.5) * STAIR;
        let paint = sheet.dimmed(id, paint_of(segment));
        sheet.line(&[(x - 5.0, y), (x, y), (x, area.y - SLANT), (target, area.y - 2.0), (target, area.y)], 1.0, paint);
        sheet.rect(Area::new(x - 10.0, y - 3.5, 7.0, 7.0), paint);
        labels.push(sheet.text((x - 14.0, y), &text, style.bold(sheet.is_lit(id)).within(x - 14.0)));
        last_x = x;
    }
    labels
}
