//! Finds room for rectangles in a square, row by row.

/// A rectangle of pixels in the atlas.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Area {
    pub(super) x: u32,
    pub(super) y: u32,
    pub(super) width: u32,
    pub(super) height: u32,
}

/// Rows of rectangles of about one height.
pub(super) struct Shelves {
    side: u32,
    /// What is still free of each row.
    rows: Vec<Area>,
}

impl Shelves {
    pub(super) fn new(side: u32) -> Self {
        Self { side, rows: Vec::new() }
    }

    pub(super) fn reserve(&mut self, width: u32, height: u32) -> Option<Area> {
        let suits =
            |row: &Area| row.width >= width && (height..=height * 5 / 4).contains(&row.height);
        if !self.rows.iter().any(suits) {
            let y = self.rows.last().map_or(0, |row| row.y + row.height);
            if y + height > self.side || width > self.side {
                return None;
            }
            self.rows.push(Area { x: 0, y, width: self.side, height });
        }
        let row = self.rows.iter_mut().find(|row| suits(row))?;
        let area = Area { width, ..*row };
        row.x += width;
        row.width -= width;
        Some(area)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn areas_stay_inside_and_apart_until_the_square_is_full() {
        let mut shelves = Shelves::new(256);
        let sizes = (1..400).map(|n| (5 + n * 7 % 40, 5 + n * 11 % 50));
        let areas: Vec<_> = sizes.filter_map(|(w, h)| shelves.reserve(w, h)).collect();
        assert!((30..399).contains(&areas.len()));
        for (index, a) in areas.iter().enumerate() {
            assert!(a.x + a.width <= 256 && a.y + a.height <= 256);
            for b in &areas[..index] {
                let beside = a.x >= b.x + b.width || b.x >= a.x + a.width;
                assert!(beside || a.y >= b.y + b.height || b.y >= a.y + a.height);
            }
        }
    }
}
