//! What the release promised to programs. `docs/architecture.md` names the release.

mod api;
mod columns;
mod json;
