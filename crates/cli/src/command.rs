//! The command line. A flag for each parameter follows from its declaration.

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, Command, value_parser};
use wattstack_charts::Exhibit;
use wattstack_physics::chain::Case;
use wattstack_physics::rack::{Hold, Preset};
use wattstack_physics::{Param, Unit, site};
use wattstack_words::Words;

const RACK_EXAMPLES: &str = "\
Examples:
  wattstack rack --cooling immersion --pue 1.1
  wattstack rack --preset gb200-nvl72 --racks 1000 --format json
  wattstack rack --cooling air --compare immersion
  wattstack rack --sweep capture=0.6:0.9:0.05 --format csv
  wattstack rack --format svg --picture sankey
  wattstack rack --chain.psu-curve titanium --chain.redundancy 2n --picture curves
  wattstack rack --preset jaguar --picture cases

Exit status: 0 for any result, even a rack that overheats; 2 for bad input.
Limits: a scenario file of 1 MB; a sweep of 1,000,000 rows.";

pub fn build(words: &Words) -> Command {
    let rack = lab("rack", &["rack", "chain", "thermal"], &crate::rack::exhibits(), words)
        .about("One rack: where its power goes, whether it can be cooled, and a year of it")
        .after_help(RACK_EXAMPLES)
        .next_help_heading("Options")
        .arg(
            choice("preset", Preset::IDS.iter().chain(&Case::IDS[1..]).copied())
                .conflicts_with("file")
                .help("Start from a ready-made rack"),
        )
        .arg(
            option("compare", "OTHER")
                .help("Compare with a cooling mode, a scenario file, or changes such as 'cooling=air&pue=1.5'"),
        )
        .arg(
            choice("hold", Hold::IDS.iter().copied())
                .requires("compare")
                .help("What the comparison holds fixed [default: for a mode, the first three in turn; else own]"),
        )
        .arg(
            option("sweep", "KEY=FROM:TO:STEP")
                .conflicts_with_all(["compare", "picture"])
                .help("One row for each value of a parameter"),
        );
    Command::new("wattstack")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Follows every watt of a data centre from the grid to the silicon")
        .after_help(RACK_EXAMPLES)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommand(rack)
        .subcommand(site(words))
        .subcommand(campus(words))
        .subcommand(basis(words))
        .subcommand(weather())
        .subcommand(worksheet())
        .subcommand(Command::new("schema").about("Print the JSON Schema of a scenario file"))
}

fn site(words: &Words) -> Command {
    lab("site", &["site", "rack", "chain", "thermal"], wattstack_charts::site::ALL, words)
        .about("A hall in a year of weather: its PUE, TUE and water")
        .after_help(
            "Examples:\n  wattstack site --climate phoenix --plant dry-cooler --supply-c 35\n  \
             wattstack site --preset large-airside --weather my-town.epw --format json",
        )
        .next_help_heading("Options")
        .arg(weather_file())
        .arg(
            choice("preset", site::Preset::IDS.iter().copied())
                .conflicts_with("file")
                .help("Start from a ready-made hall"),
        )
}

fn campus(words: &Words) -> Command {
    lab("campus", &["campus", "rack", "chain", "thermal", "site"], wattstack_charts::campus::ALL, words)
        .about("The most compute under a ceiling of power: provision, place, measure and run it")
        .after_help("Examples:\n  wattstack campus --limit-w 1000\n  wattstack campus --surge 0.6 --window-s 60 --picture dimmer")
        .next_help_heading("Options")
        .arg(option("trace", "FILE").help("A power trace of up to 64 MB: nvidia-smi's CSV, or time and watts"))
        .arg(weather_file())
}

fn basis(words: &Words) -> Command {
    lab("basis", &["basis", "chain", "thermal", "site"], wattstack_charts::basis::ALL, words)
        .about("From a workload to a design basis, and from a hall back to its workload")
        .after_help(
            "Examples:\n  wattstack basis --workload online-inference --gpus 4096 --format markdown\n  \
             wattstack basis --hall-kw 60 --hall-cooling rear-door --picture audit",
        )
        .mut_arg("format", |format| format.value_parser(["table", "json", "csv", "svg", "markdown"]))
        .next_help_heading("Options")
        .arg(option("project", "TEXT").allow_hyphen_values(true).help("The project's name, for the sheet"))
        .arg(option("signers", "TEXT").allow_hyphen_values(true).help("Who signs the sheet, with ; between them"))
        .arg(weather_file())
}

fn weather_file() -> Arg {
    option("weather", "FILE").help("An EPW, TMY3, PVGIS or CSV file of up to 64 MB, in place of the built-in climate")
}

fn weather() -> Command {
    Command::new("weather")
        .about("Check a weather file: EPW, TMY3, PVGIS or CSV")
        .arg(Arg::new("file").value_name("FILE").required(true).help("Up to 64 MB, or - for standard input"))
        .arg(choice("format", ["table", "json", "csv"]).default_value("table").help("The form of the result"))
        .arg(units())
}

fn worksheet() -> Command {
    Command::new("worksheet")
        .about("Print a lesson's worksheet or answer key, as HTML")
        .after_help("Example:\n  wattstack worksheet air-versus-immersion --students 30 --key > keys.html")
        .arg(
            Arg::new("lesson")
                .value_name("LESSON")
                .default_value("air-versus-immersion")
                .help(format!("A lesson file, - for standard input, or one of: {}", crate::worksheet::names())),
        )
        .arg(option("seed", "NAME").action(ArgAction::Append).help("A student's name or number; repeat it for more"))
        .arg(option("students", "N").value_parser(value_parser!(u16).range(1..=1000)).help("Use the seeds 1 to N"))
        .arg(Arg::new("key").long("key").action(ArgAction::SetTrue).help("Print the answers"))
        .arg(units())
}

fn units() -> Arg {
    choice("units", ["si", "us"]).default_value("si").help("The units of tables and pictures")
}

fn option(name: &'static str, value: &'static str) -> Arg {
    Arg::new(name).long(name).value_name(value)
}

fn choice(name: &'static str, values: impl IntoIterator<Item = &'static str>) -> Arg {
    option(name, "NAME").ignore_case(true).value_parser(PossibleValuesParser::new(values))
}

/// What every lab takes: a scenario file, the flags of its sections, and a choice of output.
fn lab(name: &'static str, sections: &[&str], exhibits: &[&'static Exhibit], words: &Words) -> Command {
    let flags = Param::all().filter(|param| sections.contains(&param.section())).map(|param| flag(param, name, words));
    Command::new(name)
        .args_override_self(true)
        .arg(Arg::new("file").value_name("SCENARIO.json").help("A scenario file, or - for standard input"))
        .arg(choice("format", ["table", "json", "csv", "svg"]).default_value("table").help("The form of the result"))
        .arg(choice("picture", exhibits.iter().map(|exhibit| exhibit.id)).help("Show only this picture, or its table"))
        .arg(
            option("width", "PIXELS")
                .value_parser(value_parser!(u16).range(260..=4000))
                .default_value("860")
                .help("The width of an SVG"),
        )
        .arg(units())
        .args(flags)
}

/// A lab's own keys need no prefix, but may have one.
fn flag(param: &'static Param, lab: &str, words: &Words) -> Arg {
    let own = if param.section() == lab { param.name() } else { param.key() };
    let mut spellings = vec![own.replace('_', "-"), own.into(), param.key().replace('_', "-"), param.key().into()];
    let long = spellings.remove(0);
    spellings.sort();
    spellings.dedup();
    spellings.retain(|spelling| *spelling != long);
    let default = param.default().map_or("follows other settings".into(), |value| value.to_string());

    Arg::new(param.key())
        .long(long)
        .aliases(spellings)
        .value_name(if param.unit() == Unit::Choice { "NAME" } else { "N" })
        .allow_hyphen_values(true)
        .help_heading(format!("Scenario, {} (flags override the file)", param.section()))
        .help(format!("{} Give {} [default: {default}]", crate::schema::describe(param, words), words.valid(param)))
}
