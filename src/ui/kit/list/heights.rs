//! Where each row of a long list lies, when only a few have ever been measured.

/// Firefox lays out nothing taller than about 17.9 million pixels.
pub(super) const MAX_LIST_PIXELS: f64 = 15_000_000.0;
const MAX_REMEMBERED: usize = 1_000;

#[derive(Debug)]
pub(super) struct Heights {
    /// The height that rows are taken to have.
    usual: f64,
    /// The items known to differ from it, oldest measurement first.
    unusual: Vec<Measure>,
    pub len: usize,
}

#[derive(Debug)]
struct Measure {
    key: String,
    index: usize,
    height: f64,
}

impl Heights {
    pub fn new(usual: f64, len: usize) -> Self {
        Self { usual, unusual: Vec::new(), len }
    }

    fn estimate(&self) -> f64 {
        self.usual.min(MAX_LIST_PIXELS / self.len as f64)
    }

    pub fn record(&mut self, key: &str, index: usize, height: f64) {
        self.unusual.retain(|known| known.index != index);
        if (height - self.estimate()).abs() > 0.01 {
            self.unusual.push(Measure { key: key.into(), index, height });
        }
        self.unusual.drain(..self.unusual.len().saturating_sub(MAX_REMEMBERED));
    }

    /// Follows each measured item to its place in a list that has changed.
    pub fn follow(&mut self, len: usize, index_of: &dyn Fn(&str) -> Option<usize>) {
        self.len = len;
        self.unusual.retain_mut(|known| index_of(&known.key).map(|index| known.index = index).is_some());
    }

    /// The distance from the top of the list to the top of a row.
    pub fn offset(&self, index: usize) -> f64 {
        let estimate = self.estimate();
        let above = self.unusual.iter().filter(|known| known.index < index);
        index as f64 * estimate + above.map(|known| known.height - estimate).sum::<f64>()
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
