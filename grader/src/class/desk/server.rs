//! The desk's HTTP side: who may ask, and what each address answers.

use super::deciding::Wish;
use super::lists::{Entry, List};
use super::state::{Desk, lock};
use super::{groups, pages, publisher, student};
use crate::class::decisions::Seen;
use crate::class::store;
use crate::class::student::Student;
use anyhow::{Context, Result};
use axum::extract::{Query, Request, State};
use axum::http::{HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use grader_core::report::html;
use maud::Markup;
use serde::Deserialize;
use serde_json::{Value, json};
use std::net::TcpListener;
use std::sync::{Arc, Mutex};

const SCRIPT: &str = include_str!("desk.js");
/// No script runs but the desk's own, and no other page may frame it or learn its link.
const HEADERS: [(HeaderName, &str); 4] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; connect-src 'self'; style-src 'unsafe-inline'; \
         img-src data:; frame-ancestors 'none'; base-uri 'none'",
    ),
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
];

#[derive(Clone)]
struct Server {
    desk: Arc<Mutex<Desk>>,
    key: String,
    port: u16,
}

pub fn serve(listener: TcpListener, key: String, desk: Arc<Mutex<Desk>>) -> Result<()> {
    let server = Server { desk, key, port: listener.local_addr()?.port() };
    let script = (
        [(header::CONTENT_TYPE, "text/javascript; charset=utf-8")],
        [html::SCRIPT, SCRIPT].concat(),
    );
    let routes = Router::new()
        .route("/", get(frame))
        .route("/desk.js", get(async || script))
        .route("/list", get(list))
        .route("/student", get(one_student))
        .route("/page", get(page))
        .route("/export", get(export))
        .route("/preview", post(preview))
        .route("/decide", post(decide))
        .route("/undo", post(undo))
        .layer(middleware::from_fn_with_state(server.clone(), guard))
        .with_state(server);
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    Ok(runtime.block_on(async {
        axum::serve(tokio::net::TcpListener::from_std(listener)?, routes).await
    })?)
}

async fn guard(State(server): State<Server>, request: Request, next: Next) -> Response {
    let mut response = match is_allowed(&server, &request) {
        true => next.run(request).await,
        false => {
            (StatusCode::FORBIDDEN, "Use the link that `grader review` printed.\n").into_response()
        }
    };
    response
        .headers_mut()
        .extend(HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

/// The host is checked too, since another site can point its own name at 127.0.0.1.
fn is_allowed(server: &Server, request: &Request) -> bool {
    let said = |name| request.headers().get(name).map(|value| value.to_str().unwrap_or_default());
    let hosts = ["127.0.0.1", "localhost"].map(|name| format!("{name}:{}", server.port));
    let host = said(header::HOST).filter(|host| hosts.iter().any(|own| own == host));
    let is_own_page =
        said(header::ORIGIN).is_none_or(|origin| origin.strip_prefix("http://") == host);
    let mut pairs = request.uri().query().unwrap_or_default().split('&');
    // Digests are compared, so that the time taken says nothing about the key.
    let key = pairs
        .find_map(|pair| pair.strip_prefix("key="))
        .map(|key| crate::class::digest::digest([key]));
    host.is_some() && is_own_page && key == Some(crate::class::digest::digest([&server.key]))
}

fn respond(result: Result<impl IntoResponse>) -> Response {
    result.map_err(|error| (StatusCode::UNPROCESSABLE_ENTITY, format!("{error:#}"))).into_response()
}

impl Server {
    /// Each answer is about the folder as it is now, and tells how much work is left.
    fn answer(&self, work: impl FnOnce(&mut Desk) -> Result<Value>) -> Response {
        let mut desk = lock(&self.desk);
        let answer = desk.refresh().and_then(|()| work(&mut desk));
        respond(answer.map(|mut answer| {
            answer["counts"] = json!(desk.counts());
            Json(answer)
        }))
    }
}

/// A screen, with the ids of the decisions that it shows.
fn screen(desk: &Desk, student: Option<&Student>, content: Markup) -> Value {
    let known: Vec<_> =
        desk.book.decisions.about(student).values().flatten().map(|it| &it.id).collect();
    json!({ "html": content.into_string(), "known": known })
}

#[derive(Deserialize)]
struct Named<T> {
    name: T,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Page {
    Groups,
    History,
    Exports,
}

#[derive(Deserialize)]
struct Undo {
    id: Option<String>,
}

async fn frame(State(server): State<Server>) -> Html<String> {
    Html(pages::frame(&lock(&server.desk), &server.key).into_string())
}

async fn list(State(server): State<Server>, Query(list): Query<Named<List>>) -> Response {
    server.answer(|desk| Ok(json!({ "sections": desk.list(list.name) })))
}

async fn one_student(State(server): State<Server>, Query(slug): Query<Named<String>>) -> Response {
    server.answer(|desk| {
        let place = desk.place_of(&slug.name)?;
        let who = desk.book.members[place].student.as_ref();
        let record = who.and_then(|who| store::read_record(&desk.folder, who));
        let record = record.context("the result is gone; run `grader class` again")?;
        let mut answer = screen(desk, who, student::render(desk, place, &record));
        (answer["seen"], answer["entry"]) =
            (json!(Seen::of(&record)), json!(Entry::of(&desk.rows[place])));
        Ok(answer)
    })
}

async fn page(State(server): State<Server>, Query(page): Query<Named<Page>>) -> Response {
    server.answer(|desk| {
        let content = match page.name {
            Page::Groups => groups::render(desk),
            Page::History => pages::history(desk),
            Page::Exports => pages::exports(desk, &server.key)?,
        };
        Ok(screen(desk, None, content))
    })
}

async fn export(State(server): State<Server>, Query(file): Query<Named<String>>) -> Response {
    respond(publisher::publish(&server.desk).and_then(|()| {
        let desk = lock(&server.desk);
        let export = desk.book.export(&file.name, &desk.rows, &desk.folder)?;
        let (content, _) = export.context("there is no such export")?;
        Ok((
            [(header::CONTENT_DISPOSITION, format!("attachment; filename={}", file.name))],
            content,
        ))
    }))
}

async fn preview(State(server): State<Server>, Json(wish): Json<Wish>) -> Response {
    server.answer(|desk| Ok(json!({ "html": groups::moves(&desk.preview(wish)?).into_string() })))
}

async fn decide(State(server): State<Server>, Json(wish): Json<Wish>) -> Response {
    server.answer(|desk| {
        let decision = desk.decide(wish)?;
        let place = decision.student.as_ref().map(|it| desk.place_of(&it.slug)).transpose()?;
        let entry = place.map(|place| Entry::of(&desk.rows[place]));
        Ok(json!({ "said": format!("Saved. {}", pages::describe(&decision)), "entry": entry }))
    })
}

async fn undo(State(server): State<Server>, Json(undo): Json<Undo>) -> Response {
    server.answer(|desk| {
        let undone = desk.undo(undo.id.as_deref())?;
        let slug = desk.current(&undone)?.map(|record| &record.class.student.slug);
        Ok(json!({ "said": format!("Undone. {}", pages::describe(&undone)), "slug": slug }))
    })
}
