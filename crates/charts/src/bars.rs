//! Labelled horizontal bars on one scale.

use crate::{Area, Ink, Paint, Sheet, Style};

pub struct Bar {
    pub name: String,
    pub value: String,
    /// Stacked lengths, in any one unit.
    pub parts: Vec<(f64, Paint)>,
    /// Shown in bold: the one in use.
    pub current: bool,
}

/// Draws the bars from `top`, with a mark on each at `limit` if there is one, and makes the sheet end below them.
pub fn draw(sheet: &mut Sheet, top: f64, bars: &[Bar], limit: Option<f64>) -> f64 {
    const ROW: f64 = 42.0;
    let total = |bar: &Bar| bar.parts.iter().map(|(length, _)| length).sum::<f64>();
    let most = bars.iter().map(total).fold(limit.unwrap_or(0.0) * 1.05, f64::max).max(1e-12);
    for (index, bar) in bars.iter().enumerate() {
        let y = top + index as f64 * ROW;
        let style = Style::LABEL.bold(bar.current);
        let value = sheet.text((sheet.width(), y + 8.0), &bar.value, style.right().within(sheet.width() * 0.55));
        sheet.text((0.0, y + 8.0), &bar.name, style.within(value.x - 8.0));
        let mut area = Area::new(0.0, y + 18.0, sheet.width(), 15.0);
        sheet.rect(area, Ink::Line.at(0.3));
        for (length, paint) in &bar.parts {
            area.width = sheet.ease(length.max(0.0) / most) * sheet.width();
            sheet.rect(area, *paint);
            area.x = area.right();
        }
        if let Some(limit) = limit {
            sheet.rect(Area::new(limit / most * sheet.width() - 1.0, y + 16.0, 2.0, 19.0), Ink::Text);
        }
    }
    let bottom = top + bars.len() as f64 * ROW;
    sheet.set_height(bottom);
    bottom
}
