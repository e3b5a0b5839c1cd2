//! The lines of each method's pseudo code at which its events point. The page's scripts use them too.

use puri_problems::Method;

pub mod line {
    pub const EXIT_MOVE: u32 = 3;
    pub const EXIT_RETURN: u32 = 4;
    pub const FIRST_CALL: u32 = 5;
    pub const MIDDLE_MOVE: u32 = 6;
    pub const SECOND_CALL: u32 = 7;
    pub const RETURN: u32 = 8;
    pub const MAIN: u32 = 10;

    pub const GATHER_KEEP: u32 = 13;
    pub const GATHER_CLEAR: u32 = 15;
    pub const GATHER_MOVE: u32 = 16;
    pub const GATHER_TOWER: u32 = 17;
    pub const GATHER_RETURN: u32 = 18;
    pub const GATHER_MAIN: u32 = 20;

    pub const SPREAD_PLAIN: u32 = 11;
    pub const SPREAD_PARK: u32 = 13;
    pub const SPREAD_REST: u32 = 14;
    pub const SPREAD_FETCH: u32 = 15;
    pub const SPREAD_RETURN: u32 = 16;
    pub const SPREAD_MAIN: u32 = 18;

    pub const STACK_LOOP: u32 = 2;
    pub const STACK_POP: u32 = 3;
    pub const STACK_MOVE: u32 = 5;
    pub const STACK_SINGLE: u32 = 7;

    pub const ODD_TURN: u32 = 4;
    pub const EVEN_TURN: u32 = 6;
    pub const BINARY_MOVE: u32 = 5;

    pub const SEARCH_GOAL: u32 = 3;
    pub const SEARCH_CALL: u32 = 8;
    pub const SEARCH_FAILED: u32 = 9;
}

#[derive(serde::Serialize)]
pub struct SearchLines {
    pub visit: u32,
    pub outside: u32,
    pub visited: u32,
    pub push: u32,
    pub won: u32,
    pub lost: u32,
}

impl SearchLines {
    pub fn of(method: Method) -> Self {
        match method {
            Method::Recursive => Self { visit: 2, outside: 6, visited: 7, push: 7, won: 11, lost: 11 },
            Method::Dp => Self { visit: 4, outside: 8, visited: 9, push: 9, won: 5, lost: 10 },
            _ => Self { visit: 4, outside: 8, visited: 9, push: 11, won: 5, lost: 12 },
        }
    }
}
