//! Reads dungeons in the forms that people have them, and never guesses in silence.
//!
//! JSON, source code, a whole problem statement, a table, judge input and `.npy` are told apart
//! without help. Where two readings fit, the input is refused, or the reading has a [`Doubt`].
//!
//! ```
//! use dungeon_io::Reader;
//!
//! let code = Reader::new().read("int a[2][2] = {{-2, 3}, {0, -5}};".as_bytes())?;
//! let table = Reader::new().read("left;right\n-2;3\n0;-5\n".as_bytes())?;
//! assert_eq!(code.dungeons, table.dungeons);
//!
//! let error = Reader::new().read("1,2\n3,4.5".as_bytes()).unwrap_err();
//! assert_eq!(error.line_and_column(), Some((2, 3)));
//! # Ok::<(), dungeon_io::ReadError>(())
//! ```
//!
//! Text is read once, through a small window, so only the rooms are ever held in memory.

mod arithmetic;
mod brackets;
mod error;
mod format;
mod npy;
mod number;
mod place;
mod quick;
mod reader;
mod reading;
mod table;
mod text;
mod token;
mod unicode;
mod write;

use error::Result;
pub use error::{Cause, ReadError};
pub use format::Format;
pub use npy::NpyFile;
pub use reader::Reader;
pub use reading::{Doubt, Reading};
pub use unicode::{decode, printable, printable_lines};
pub use write::FileType;
