//! `puri play`.

mod terminal;

use std::io::{self, IsTerminal};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use puri_base::error::describe;
use puri_base::{Error, Result, msg};
use puri_explain::Lesson;
use puri_explain::player::{Key, Player};

use self::terminal::Terminal;
use super::explain::{LessonArgs, StepArgs};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    lesson: LessonArgs,
    #[command(flatten)]
    at: StepArgs,
}

pub fn run(args: Args) -> Result<ExitCode> {
    ensure_terminal()?;
    let lesson = args.lesson.lesson(true)?;
    play(&lesson, args.at.step(&lesson)?)?;
    Ok(ExitCode::SUCCESS)
}

pub fn ensure_terminal() -> Result<()> {
    if io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|term| term != "dumb") {
        return Ok(());
    }
    Err(Error::input(msg!("play-needs-terminal")).help(msg!("play-needs-terminal-help")))
}

pub fn play(lesson: &Lesson, step: Option<u128>) -> Result<()> {
    let failed = |cause| {
        Error::machine(msg!("play-failed", cause = describe(&cause))).help(msg!("play-needs-terminal-help"))
    };
    drive(Player::new(lesson, step)).map_err(failed)
}

fn drive(mut player: Player<'_>) -> io::Result<()> {
    /// A resize that comes together with a key can go unreported, so the size is also looked at this often.
    const IDLE: Duration = Duration::from_millis(500);
    let mut terminal = Terminal::borrow()?;
    let (mut size, mut is_stale, mut ticked) = ((0, 0), true, Instant::now());
    loop {
        let (columns, rows) = crossterm::terminal::size().unwrap_or((80, 24));
        if std::mem::replace(&mut size, (columns, rows)) != size {
            terminal.forget();
            is_stale = true;
        }
        // Keys that are already waiting come first, so that holding one down never lags.
        if is_stale && !event::poll(Duration::ZERO)? {
            terminal.show(player.screen(columns.into(), rows.into()))?;
            is_stale = false;
        }
        let delay = player.delay();
        if !event::poll(delay.map_or(IDLE, |delay| delay.saturating_sub(ticked.elapsed())))? {
            if delay.is_some() {
                player.tick();
                (is_stale, ticked) = (true, Instant::now());
            }
            continue;
        }
        is_stale = true;
        match event::read()? {
            Event::Key(key) if key.kind == KeyEventKind::Release => {}
            Event::Key(key) if key.modifiers.contains(KeyModifiers::CONTROL) => match key.code {
                KeyCode::Char('c' | 'd') => return Ok(()),
                KeyCode::Char('z') => terminal.suspend()?,
                _ => terminal.forget(),
            },
            Event::Key(key) if key_of(key.code).is_some_and(|key| !player.press(key)) => return Ok(()),
            Event::Resize(..) => terminal.forget(),
            _ => {}
        }
    }
}

fn key_of(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::Char(character) => Key::Character(character),
        KeyCode::Tab => Key::Character('\t'),
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::Enter => Key::Enter,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Esc => Key::Escape,
        _ => return None,
    })
}
