//! Where each row of a long list lies, when only a few have ever been measured.

/// Firefox lays out nothing taller than about 17.9 million pixels.
const MAX_LIST_PIXELS: f64 = 15_000_000.0;
const MAX_REMEMBERED: usize = 1_000;

#[derive(Debug)]
pub(super) struct Heights {
    /// The height that rows are taken to have.
    usual: f64,
    /// The rows known to differ from it, oldest measurement first.
    unusual: Vec<(usize, f64)>,
    pub len: usize,
}

impl Heights {
    pub fn new(usual: f64, len: usize) -> Self {
        Self { usual, unusual: Vec::new(), len }
    }

    fn estimate(&self) -> f64 {
        self.usual.min(MAX_LIST_PIXELS / self.len as f64)
    }

    pub fn record(&mut self, index: usize, height: f64) {
        self.unusual.retain(|(known, _)| *known != index);
        if (height - self.estimate()).abs() > 0.01 {
            self.unusual.push((index, height));
        }
        self.unusual.drain(..self.unusual.len().saturating_sub(MAX_REMEMBERED));
    }

    /// Follows rows that moved from one index to another. A wrong guess is mended when its row is next drawn.
    pub fn shift(&mut self, from: usize, to: usize) {
        self.unusual.retain_mut(|(index, _)| (*index + to).checked_sub(from).map(|moved| *index = moved).is_some());
    }

    /// The distance from the top of the list to the top of a row.
    pub fn offset(&self, index: usize) -> f64 {
        let estimate = self.estimate();
        let above = self.unusual.iter().filter(|(known, _)| *known < index);
        index as f64 * estimate + above.map(|(_, height)| height - estimate).sum::<f64>()
    }

    /// The row at a distance from the top, or the nearest one.
    pub fn index_at(&self, offset: f64) -> usize {
        let (mut low, mut high) = (0, self.len);
        while high - low > 1 {
            let middle = (low + high) / 2;
            *if self.offset(middle) <= offset { &mut low } else { &mut high } = middle;
        }
        low
    }
}
