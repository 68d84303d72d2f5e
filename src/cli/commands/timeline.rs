//! `bundlescope timeline`

use std::path::PathBuf;
use std::time::Duration;

use globset::Glob;
use regex::bytes::Regex;

use crate::Error;
use crate::cli::around::Centre;
use crate::cli::exit::Exit;
use crate::cli::global::Global;
use crate::cli::output;
use crate::cli::reading::{self, Reading};
use crate::cli::values::{duration, glob_set, level};
use crate::model::case::{Case, Place};
use crate::model::scan::Level;
use crate::model::time::Micros;
use crate::pipeline::{Loaded, Pipeline};
use crate::report::mask::Masker;
use crate::report::render::timeline::{Format, Writer};
use crate::report::views::timeline::Lines;
use crate::scan::event::Keep;
use crate::timeline::events::{PLAIN_KIND, Timeline};
use crate::timeline::filter::{Filter, Names};

const MAX_NODE_WIDTH: usize = 28;

#[derive(clap::Args, Debug)]
#[command(after_help = "Examples:
  bundlescope timeline ticket/ --kind 'etcd.*' --node k8s/0
  bundlescope timeline ticket/ --all --grep 'x509|tls' --since 2026-05-07T08:50:00Z
  bundlescope timeline ticket/ --all --around 22:40 --level warning

A `?` after a time means that its zone or date is assumed.")]
pub struct Args {
    /// Bundles, logs, pasted text or folders of them; `-` is standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Only this node, by any of its names
    #[arg(long, value_name = "N")]
    node: Vec<String>,
    /// Only this kind of event: a table's name, or a glob
    #[arg(long, value_name = "K")]
    kind: Vec<Glob>,
    /// Only this level and worse: debug, info, warning, error or fatal
    #[arg(long, value_name = "LEVEL", value_parser = level)]
    level: Option<Level>,
    /// Only this program, container or pod, or those that match a glob
    #[arg(long, value_name = "NAME")]
    program: Vec<Glob>,
    /// Only this Juju unit or application or systemd unit, or those that match a glob
    #[arg(long, value_name = "NAME")]
    unit: Vec<Glob>,
    /// Only what is near this time, such as 22:40 or '2026-05-07 22:40', or near this PATH:LINE
    #[arg(long, value_name = "TIME|CITATION", value_parser = Centre::parse)]
    around: Option<Centre>,
    /// How near, each way
    #[arg(long, value_name = "DURATION", value_parser = duration, default_value = "5m", requires = "around")]
    within: Duration,
    /// Only messages that match this pattern
    #[arg(long, value_name = "RE")]
    grep: Option<Regex>,
    /// Every log record, with copies and without collapsing bursts
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    reading: Reading,
}

impl Args {
    fn filter(&self, pipeline: &Pipeline) -> Result<Filter, Error> {
        let names = |globs: &[Glob]| {
            Ok::<_, Error>(Names {
                given: globs.iter().map(Glob::to_string).collect(),
                globs: glob_set(globs)?,
            })
        };
        Ok(Filter {
            all: self.all,
            window: pipeline.window,
            around: None,
            nodes: self.node.clone(),
            programs: names(&self.program)?,
            units: names(&self.unit)?,
            least_level: self.level,
            kinds: (!self.kind.is_empty()).then(|| glob_set(&self.kind)).transpose()?,
            grep: self.grep.clone(),
        })
    }
}

pub fn run(args: &Args, global: &Global) -> Result<Exit, Error> {
    let rules = global.load_rules()?;
    let tables = &rules.sources.tables;
    let pipeline = Pipeline {
        keep: if args.all { Keep::Records } else { Keep::Matches },
        ..args.reading.pipeline(&rules, global)?
    };
    let is_known = |kind: &&Glob| {
        let matcher = kind.compile_matcher();
        tables.names().chain([PLAIN_KIND]).any(|name| matcher.is_match(name))
    };
    for kind in args.kind.iter().filter(|kind| !is_known(kind)) {
        output::warning(
            &format!("no kind of event matches `{kind}`; `bundlescope facts` lists the tables of a case"),
            pipeline.masker(),
        );
    }
    let mut filter = args.filter(&pipeline)?;
    let loaded = reading::read(&pipeline, &args.paths)?;
    let reach = Micros::try_from(args.within.as_micros()).unwrap_or(Micros::MAX);
    filter.around =
        args.around.as_ref().map(|centre| centre.in_case(&loaded, &pipeline, reach)).transpose()?;
    let Loaded { mut case, clocks, span, spill, file_ids, .. } = loaded;
    if args.all {
        case.series = Vec::new();
    }
    let has_unknown_name = warn_of_unknown_names(&case, &filter, pipeline.masker());
    let timeline =
        Timeline::new(&case, tables, &clocks, spill, &file_ids, &filter).map_err(Error::writing_temporary)?;
    if timeline.is_empty() && !has_unknown_name {
        why_empty(&case, &filter, &span).inspect(|reason| output::warning(reason, Masker::REVEALING));
    }
    let node_width = case
        .nodes
        .iter()
        .filter(|node| node.named)
        .map(|node| node.name.len())
        .max()
        .unwrap_or(MAX_NODE_WIDTH)
        .min(MAX_NODE_WIDTH);
    output::stream(args.format == Format::Text, |out| {
        let (mut writer, mut lines) =
            (Writer::new(out, args.format, node_width)?, Lines::new(pipeline.masker_of(&case)));
        timeline.for_each(|event| writer.write(&lines.of(event)))
    })?;
    Ok(Exit::after_reading(case.understood))
}

/// True if there was any.
fn warn_of_unknown_names(case: &Case, filter: &Filter, masker: Masker) -> bool {
    let nodes = filter.nodes.iter().filter(|name| !case.nodes.iter().any(|node| node.goes_by(name)));
    let mut warnings: Vec<String> =
        nodes.map(|name| format!("no node is called `{name}`; `bundlescope facts` lists them")).collect();
    let mut check = |what: &str, names: &Names, admits: fn(&Filter, &Place) -> bool| {
        if !names.given.is_empty() && !case.places.iter().any(|place| admits(filter, place)) {
            warnings.push(format!(
                "no {what} called `{}` logged anything; try a glob",
                names.given.join("` or `")
            ));
        }
    };
    check("program", &filter.programs, Filter::admits_program);
    check("unit", &filter.units, Filter::admits_unit);
    warnings.iter().for_each(|warning| output::warning(warning, masker));
    !warnings.is_empty()
}

fn why_empty(case: &Case, filter: &Filter, span: &str) -> Option<String> {
    // Reading has told of input without records, and of an empty --since and --until.
    case.runs().find(|(_, run)| filter.window.overlaps(run.first.time, run.last.time))?;
    let was_logging = case.runs().any(|(file, run)| filter.admits_times(file, run.first.time, run.last.time));
    let moment = filter.around.and_then(|around| around.moment.readable());
    let near = moment.map(|moment| format!(" near {moment}")).unwrap_or_default();
    let has_window = filter.around.is_some() || filter.window.is_set();
    let span = if has_window { span } else { "" };
    let reason = match (was_logging, filter.all) {
        (false, _) => format!("nothing was logged{near}. {span}"),
        (true, true) => format!("no record{near} passes the filters. {span}"),
        (true, false) => {
            format!("no event{near} passes the filters; --all adds the records that match no table. {span}")
        }
    };
    Some(reason.trim_end().to_owned())
}
