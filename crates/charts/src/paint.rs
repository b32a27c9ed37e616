//! Paints a picture with plotters.

use crate::picture::Point;
use crate::{Ink, Mark, Palette, Picture};
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

/// The font of every picture, as CSS names it.
pub const FONT: &str = "system-ui, 'Segoe UI', Roboto, Helvetica, Arial, sans-serif";

/// Paints over the whole backend. Plotters' coordinates are whole numbers, so `scale` is its units to a CSS pixel.
pub fn paint(picture: &Picture, palette: &Palette, backend: impl DrawingBackend, scale: f64) {
    paint_scaled(picture, palette, backend, scale, scale);
}

fn paint_scaled<B: DrawingBackend>(picture: &Picture, palette: &Palette, mut backend: B, scale: f64, font_scale: f64) {
    let units = |length: f64| (length * scale).round();
    let at = |&(x, y): &Point| (units(x) as i32, units(y) as i32);
    let fill = |paint| palette.colour(paint).filled();
    let (width, height) = backend.get_size();
    // A backend fails only when its surface is lost, and then there is nobody to tell: the next frame starts afresh.
    let _ = backend.draw_rect((0, 0), (width as i32, height as i32), &fill(Ink::Surface.into()), true);
    for mark in &picture.marks {
        let _ = match mark {
            Mark::Rect(area, paint) => {
                backend.draw_rect(at(&(area.x, area.y)), at(&(area.right(), area.bottom())), &fill(*paint), true)
            }
            Mark::Line(points, width, paint) => {
                let stroke = palette.colour(*paint).stroke_width(units(*width).max(1.0) as u32);
                backend.draw_path(points.iter().map(at), &stroke)
            }
            Mark::Polygon(points, paint) => backend.fill_polygon(points.iter().map(at), &fill(*paint)),
            Mark::Dot(centre, radius, paint) => {
                backend.draw_circle(at(centre), units(*radius) as u32, &fill(*paint), true)
            }
            Mark::Text { area, text, size, bold, anchor, paint } => {
                let side = [HPos::Left, HPos::Center, HPos::Right][(anchor * 2.0) as usize];
                let weight = if *bold { FontStyle::Bold } else { FontStyle::Normal };
                let font =
                    FontDesc::new(FontFamily::Name(FONT), (size * font_scale * 4.0 + 0.01).floor() / 4.0, weight);
                let style = font.color(&palette.colour(*paint)).pos(Pos::new(side, VPos::Center));
                backend.draw_text(text, &style, at(&(area.x + anchor * area.width, area.centre().1)))
            }
        };
    }
    let _ = backend.present();
}

/// Text made safe for an XML or HTML element or a quoted attribute.
pub fn escape(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '&' => safe += "&amp;",
            '<' => safe += "&lt;",
            '>' => safe += "&gt;",
            '"' => safe += "&quot;",
            c => safe.push(c),
        }
    }
    safe
}

/// The picture as an SVG file that also works inline in HTML.
pub fn svg(picture: &Picture, palette: &Palette, title: &str, description: &str) -> String {
    const SCALE: f64 = 4.0;
    const MARGIN: f64 = 12.0;
    // plotters' SVG backend divides every font size by this.
    const FONT_SHRINK: f64 = 1.24;
    let mut body = String::new();
    let size = ((picture.width * SCALE) as u32, (picture.height * SCALE) as u32);
    paint_scaled(picture, palette, SVGBackend::with_string(&mut body, size), SCALE, SCALE * FONT_SHRINK);

    let (width, height) = (picture.width + 2.0 * MARGIN, picture.height + 2.0 * MARGIN);
    let (corner, box_width, box_height) = (-MARGIN * SCALE, width * SCALE, height * SCALE);
    let (title, description) = (escape(title), escape(description));
    let (surface, marks) = (palette.0[Ink::Surface as usize], body.split_once('>').map_or("", |(_, marks)| marks));
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"{corner} {corner} {box_width} {box_height}\">\n<title>{title}</title>\n<desc>{description}</desc>\n\
         <rect x=\"{corner}\" y=\"{corner}\" width=\"{box_width}\" height=\"{box_height}\" fill=\"#{surface:06x}\"/>{marks}"
    )
}
