//! What the steps of reading a sheet pass to each other.

/// A question as its row has it.
pub struct Draft {
    pub line: usize,
    pub question: String,
    /// The right answer, or a mark that points at it.
    pub right: String,
    /// The wrong answers, or all the choices by place. Some may be empty.
    pub others: Vec<String>,
}

/// A line, and what to do about it.
pub type Fault = (usize, String);
