//! How the table of a problem on lists fills, cell by cell.

use dungeon_game::Dungeon;
use dungeon_problems::Problem;
use serde_json::{Value, json};

use crate::Fallible;

pub(crate) fn filling(problem: &str, dungeon: &Dungeon) -> Fallible<Value> {
    let problem = Problem::named(problem).ok_or("there is no such problem")?;
    let lists = problem.lists.ok_or("the problem is not on lists")?;
    if let Some(refusal) = problem.refusal(dungeon) {
        return Err(refusal.into());
    }
    let mut cells = Vec::new();
    let answer = (lists.table)(dungeon, &mut |at, value, reads, working| {
        let working = working.to_string();
        cells.push(json!({"at": at, "value": value, "reads": reads, "working": working}));
    });
    Ok(json!({"names": lists.names, "cells": cells, "answer": answer}))
}
