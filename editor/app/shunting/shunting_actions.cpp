// The actions and the bars of ShuntingCommands.

#include "core/drawing/shunting/run_look.h"
#include "core/io/export_files.h"
#include "core/io/shunting/run_tables.h"
#include "editor/app/file_commands.h"
#include "editor/app/shunting/run_control.h"
#include "editor/app/shunting/run_views.h"
#include "editor/app/shunting/shunting_commands.h"
#include "editor/app/shunting/shunting_panel.h"
#include "editor/app/tool_bars.h"
#include "editor/app/yard_tools.h"
#include "editor/tools/shunting/drive_tool.h"
#include "widgets/panels/state_bar.h"
#include "widgets/panels/timeline.h"
#include "widgets/shunting/cab_panel.h"
#include "widgets/text.h"
#include "widgets/theme/icons.h"

#include <QSettings>

namespace yardwright {
namespace {

constexpr double stepSeconds = 1.0;

/// The selected vehicle, or else the driven locomotive.
std::optional<std::size_t> vehicleInHand(const Run& run, const Selection& selection) {
    const std::optional<std::size_t> selected = selection.empty() ? std::nullopt : run.indexOf(selection.back().id);
    return selected ? selected : run.cab().locomotive;
}

/// What a driver whose train does not move is most likely to have missed.
QString adviceFor(const Run& run) {
    const Cab& cab = run.cab();
    if (!cab.locomotive) {
        return ShuntingCommands::tr("There is no locomotive, but hand brakes and points work.");
    }
    const auto braked = [&run](const ConsistMember& member) { return run.stateOf(member.vehicle).handBrake; };
    return cab.reverser == 0 ? ShuntingCommands::tr("The reverser is in neutral.")
           : cab.notch == 0  ? QString()
           : cab.brake > 0   ? ShuntingCommands::tr("The train brake is on.")
           : std::ranges::any_of(run.consistOf(*cab.locomotive), braked) ? ShuntingCommands::tr("A hand brake is on.")
                                                                         : QString();
}

/// Empty if there was none in the last few seconds.
QString freshMishapOf(const Run& run) {
    constexpr double freshFor = 10.0;
    for (std::size_t index = run.eventCount(); index-- > 0;) {
        const RunEvent event = run.eventAt(index);
        if (event.time < run.time() - freshFor) {
            break;
        }
        if (isMishap(event.kind)) {
            return toQString(event.text) + '.';
        }
    }
    return {};
}

} // namespace

QAction* ShuntingCommands::add(QMenu* menu, const ActionSpec& spec, const std::function<void()>& run,
                               const std::function<bool()>& available) {
    return actions_.add(menu, spec, run, [this, available] { return !workspace_.isHidden() && available(); });
}

void ShuntingCommands::addActions(QMenu* menu, QMenu* exports) {
    QAction* drive = actions_.at("drive");
    menu->removeAction(drive); // It goes with its kind, and not with the other tools.
    menu->addSeparator();
    menu->addAction(drive);
    addRunActions(menu);
    addCabActions(menu->addMenu(tr("&Cab")));
    addPlaybackActions(menu->addMenu(tr("&Playback")));
    addExports(exports);
    fillBars();
    connect(&tools_, &ToolBox::activated, this, &ShuntingCommands::toolChosen);
    connect(control, &RunControl::changed, this, &ShuntingCommands::showState);
    connect(control, &RunControl::moved, this, [this](double seconds) {
        if (isDriving()) {
            seconds == 0.0 ? showState() : showDriveState(); // Only a step of the driver's changes what is on offer.
        }
    });
    connect(timeline, &Timeline::playingChanged, this, &ShuntingCommands::showState);
    stateBar->hide();
    transport_->hide();
}

void ShuntingCommands::addRunActions(QMenu* menu) {
    add(
        menu, {"replay", tr("&Replay the plan"), "play", {Qt::Key_F5}, tr("Play the scene's shunting plan")},
        [this] { begin(RunKind::Plan); },
        [this] { return !document_.scene().shunting.plan.empty() || control->hasUnsavedDrive(); });
    add(
        menu,
        {"hump-cut-list",
         tr("&Hump the cut list"),
         "hump",
         {Qt::Key_F6},
         tr("Watch it go over the hump, with automatic points and retarders")},
        [this] { begin(RunKind::CutList); }, [this] { return !document_.scene().shunting.cutList.empty(); });
    menu->addSeparator();
    add(
        menu, {"take-over", tr("&Take over"), "drive", {}, tr("Drive on from this moment of the replay")},
        [this] { tools_.activate("drive"); }, [this] { return control->kind() == RunKind::Plan && now() != nullptr; });
    add(
        menu, {"save-plan", tr("&Save as plan"), "record", {}, tr("Make this drive the scene's shunting plan")},
        [this] { saveAsPlan(); }, [this] { return control->kind() == RunKind::Drive; });
    add(
        menu,
        {"keep-positions",
         tr("&Keep these positions"),
         "pin",
         {},
         tr("End the run, and leave vehicles, hand brakes and points in the scene as they are now")},
        [this] { keepPositions(); }, [this] { return now() != nullptr; });
    add(
        menu, {"end-run", tr("&End the run"), "stop", {Qt::SHIFT | Qt::Key_F5}, tr("Back to the scene as it stands")},
        [this] {
            if (mayEnd()) {
                end();
            }
        },
        [this] { return control->kind().has_value(); })
        ->setIconText(tr("End"));
    menu->addSeparator();
}

void ShuntingCommands::addCabActions(QMenu* menu) {
    const auto manned = [this] { return isDriving() && now()->cab().locomotive; };
    const auto addNudge = [&](const ActionSpec& spec, Action lever, int Cab::* position, int by) {
        const auto nudge = [=, this] {
            const Cab& cab = now()->cab();
            const Range range = rangeOf(lever);
            const int most = lever == Action::Notch ? now()->vehicles().at(*cab.locomotive).type.notches
                                                    : static_cast<int>(range.most);
            if (const int wanted = cab.*position + by; wanted >= range.least && wanted <= most) {
                control->perform(lever, Id::None, wanted);
            }
        };
        add(menu, spec, nudge, manned);
    };
    addNudge({"notch-up", tr("Notch &up"), {}, {Qt::Key_Up}}, Action::Notch, &Cab::notch, 1);
    addNudge({"notch-down", tr("Notch &down"), {}, {Qt::Key_Down}}, Action::Notch, &Cab::notch, -1);
    addNudge({"reverser-on", tr("Reverser towards &forward"), {}, {Qt::Key_Right}}, Action::Reverser, &Cab::reverser,
             1);
    addNudge({"reverser-back", tr("Reverser towards &reverse"), {}, {Qt::Key_Left}}, Action::Reverser, &Cab::reverser,
             -1);
    addNudge({"brake-on", tr("&More train brake"), {}, {Qt::Key_Period}}, Action::Brake, &Cab::brake, 1);
    addNudge({"brake-off", tr("&Less train brake"), {}, {Qt::Key_Comma}}, Action::Brake, &Cab::brake, -1);
    add(
        menu, {"halt", tr("&Stop the train"), {}, {Qt::Key_Z}, tr("No power, and the full train brake")},
        [this] {
            if (now()->cab().notch != 0) {
                control->perform(Action::Notch, Id::None, 0);
            }
            if (now()->cab().brake != brakeSteps) {
                control->perform(Action::Brake, Id::None, brakeSteps);
            }
        },
        manned)
        ->setIconText(tr("Stop"));
    const auto inHand = [this] { return isDriving() ? vehicleInHand(*now(), document_.selection()) : std::nullopt; };
    add(
        menu,
        {"hand-brake",
         tr("&Hand brake on or off"),
         "hand-brake",
         {Qt::Key_L},
         tr("The selected vehicle's, or else the locomotive's")},
        [this, inHand] {
            const std::size_t vehicle = *inHand();
            control->perform(Action::HandBrake, now()->vehicles().at(vehicle).id,
                             now()->stateOf(vehicle).handBrake ? 0 : 1);
        },
        [inHand] { return inHand().has_value(); });
    add(
        menu, {"change-cab", tr("Drive the selected l&ocomotive"), "drive"},
        [this, inHand] { control->perform(Action::Drive, now()->vehicles().at(*inHand()).id, 0); },
        [this, inHand] {
            const std::optional<std::size_t> vehicle = inHand();
            return vehicle && vehicle != now()->cab().locomotive &&
                   now()->vehicles().at(*vehicle).type.body == BodyStyle::Locomotive;
        });
}

void ShuntingCommands::addPlaybackActions(QMenu* menu) {
    const auto onShow = [this] { return now() != nullptr; };
    const auto rewinds = [this] { return now() != nullptr && !isDriving(); };
    const auto step = [this](double seconds) {
        timeline->setPlaying(false);
        timeline->setTime(timeline->time() + seconds);
    };
    add(
        menu, {"run-to-start", tr("Run: go to the start"), "to-start", {Qt::CTRL | Qt::Key_Home}},
        [this] { timeline->setTime(0.0); }, rewinds);
    add(
        menu, {"run-step-back", tr("Run: a second back"), "step-back", {Qt::CTRL | Qt::Key_Left}},
        [step] { step(-stepSeconds); }, rewinds);
    add(
        menu, {"run-play", tr("Run: play or pause"), "play", {Qt::Key_K}},
        [this] { timeline->setPlaying(!timeline->isPlaying()); }, onShow);
    add(
        menu, {"run-step-on", tr("Run: a second on"), "step-on", {Qt::CTRL | Qt::Key_Right}},
        [step] { step(stepSeconds); }, onShow);
    add(
        menu, {"run-to-end", tr("Run: go to the end"), "to-end", {Qt::CTRL | Qt::Key_End}},
        [this] { timeline->setTime(timeline->duration()); }, rewinds);
    menu->addSeparator();
    QAction* follow = add(
        menu,
        {"follow",
         tr("&Follow the train"),
         "follow",
         {},
         tr("The views keep to the locomotive, or to the chosen wagon")},
        [this] { views->setFollowing(!views->isFollowing()); }, onShow);
    follow->setIconText(tr("Follow"));
    follow->setCheckable(true);
    connect(views, &RunViews::followingChanged, follow, [this, follow] { follow->setChecked(views->isFollowing()); });
    QAction* mute = add(
        menu, {"mute", tr("&Mute"), "sound", {}, tr("Silence the wheels on the rail joints")}, [] {},
        [] { return true; });
    mute->setCheckable(true);
    connect(mute, &QAction::toggled, this, [this, mute](bool muted) {
        mute->setIcon(iconNamed(muted ? "mute" : "sound"));
        views->setMuted(muted);
        QSettings().setValue("muted", muted);
    });
    mute->setChecked(QSettings().value("muted").toBool());
}

void ShuntingCommands::addExports(QMenu* menu) {
    const auto addTable = [&](const QString& id, const QString& title, std::string (*tableOf)(const Run&),
                              const std::function<bool()>& available) {
        const auto write = [=, this] {
            timeline->setPlaying(false);
            // A copy, as the dialog leaves time for the run to be replaced.
            const Run run = control->current()->whole();
            files_.exportWith(title, ".csv", "-" + id, [&](const std::filesystem::path& path, const Progress&) {
                return writeExport(run.scene(), {{path, tableOf(run)}}).map([](const ExportedFiles&) {});
            });
        };
        add(menu, {"export-" + id, title + "…"}, write, available)->setIconText(tr("Export %1").arg(title));
    };
    addTable("events", tr("Events of the run as CSV"), eventsCsv, [this] { return now() != nullptr; });
    addTable("outcomes", tr("Outcomes of the cut list as CSV"), outcomesCsv,
             [this] { return now() != nullptr && control->kind() == RunKind::CutList; });
}

void ShuntingCommands::fillBars() {
    for (const char* id : {"run-to-start", "run-step-back", "run-play", "run-step-on", "run-to-end"}) {
        transport_->addAction(actions_.at(id));
    }
    transport_->addWidget(timeline);
    addNamed(*transport_, actions_.at("follow"));
    transport_->addAction(actions_.at("mute"));
    for (const char* id : {"drive", "replay", "hump-cut-list"}) {
        panel->offerStart(actions_.at(id));
    }
    panel->offerExport({actions_.at("export-events"), actions_.at("export-outcomes")});
    panel->cab->addButton(actions_.at("halt"));
}

void ShuntingCommands::showState() {
    using State = StateBar::State;
    const std::optional<RunKind> kind = control->kind();
    const QString what = kind == RunKind::Drive  ? tr("The drive")
                         : kind == RunKind::Plan ? tr("The plan")
                                                 : tr("The cut list");
    QAction* const finish = actions_.at("end-run");
    stateBar->setVisible(kind.has_value());
    transport_->setVisible(kind && !control->isAside());
    timeline->setEnabled(now() != nullptr);
    actions_.at("run-play")->setIcon(iconNamed(timeline->isPlaying() ? "pause" : "play"));
    tools_.driveTool().setHint(
        kind == RunKind::Drive
            ? translated("Left, Right: reverser. Up, Down: notch. Full stop, comma: brake. Z stops, K "
                         "pauses. Click points to throw them.")
            : translated("K plays and pauses. Click an event to see it. Escape ends the run."));
    if (control->isAside()) {
        stateBar->display(State::Waiting, tr("The drive waits while you edit. Vehicles show where it began."),
                          {actions_.at("drive"), actions_.at("save-plan"), finish});
    } else if (control->isBusy()) {
        stateBar->display(State::Working, tr("%1 is being worked out…").arg(what), {finish});
    } else if (const std::optional<Error>& failure = control->failure()) {
        QList<QAction*> offers{finish};
        if (control->hasUnsavedDrive()) {
            offers = {actions_.at("undo"), actions_.at("save-plan"), finish};
        }
        stateBar->display(State::Bad, tr("%1 cannot be run: %2").arg(what, toQString(failure->cause)), offers);
    } else if (isDriving()) {
        showDriveState();
    } else if (now() != nullptr) {
        const Run& whole = control->current()->whole();
        QList<QAction*> offers{actions_.at("keep-positions"), finish};
        if (kind == RunKind::Plan) {
            offers.prepend(actions_.at("take-over"));
        }
        stateBar->display(mishapCount(whole) == 0 ? State::Good : State::Doubtful,
                          (kind == RunKind::Plan ? tr("Replay of the plan. At its end: %1.")
                                                 : tr("Humping the cut list. At its end: %1."))
                              .arg(toQString(headlineOf(whole)).toLower()),
                          offers);
    }
    tools_.showFeedback();
    actions_.refresh();
}

void ShuntingCommands::showDriveState() {
    const std::optional<std::size_t> locomotive = now()->cab().locomotive;
    const QString state = !timeline->isPlaying() ? tr("Paused; K goes on.")
                          : locomotive ? tr("Driving %1.").arg(toQString(now()->vehicles().at(*locomotive).name))
                                       : tr("Running.");
    const QString mishap = freshMishapOf(*now());
    const QString text = state + ' ' + (mishap.isEmpty() ? adviceFor(*now()) : mishap);
    const StateBar::State look = !mishap.isEmpty()       ? StateBar::State::Bad
                                 : timeline->isPlaying() ? StateBar::State::Idle
                                                         : StateBar::State::Waiting;
    if (text != stateBar->text()) {
        stateBar->display(look, text,
                          {actions_.at("save-plan"), actions_.at("keep-positions"), actions_.at("end-run")});
    }
}

} // namespace yardwright
