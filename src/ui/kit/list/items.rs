//! What a list knows of the things in it.

pub trait Items<T> {
    /// Makes the caller run again when an item changes. The number changes when they become another list.
    fn track(&self) -> u32;
    fn len(&self) -> usize;
    /// The key and the item at an index.
    fn get(&self, index: usize) -> Option<(String, T)>;
    fn index_of(&self, key: &str) -> Option<usize>;
    /// The key of the item that now stands where one that has left stood.
    fn successor(&self, gone: &T) -> Option<String>;
}

/// What the reader can see of a list.
#[derive(Clone, Debug, PartialEq)]
pub struct InView {
    pub first_index: usize,
    /// The first key in view and its pixels below the top of the viewport, unless the page is not scrolled.
    pub anchor: Option<(String, i32)>,
    pub is_near_end: bool,
}
