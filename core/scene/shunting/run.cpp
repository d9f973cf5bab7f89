// Starting a run and moving it on.
#include "core/scene/shunting/hump_train.h"
#include "core/scene/shunting/run_state.h"
#include "core/trains/packing.h"

#include <numeric>

namespace yardwright {
namespace {

constexpr double rounding = 1e-6; // Of a tick.

double timeOf(std::int64_t tick) {
    // A quotient, so that a recorded time is written as 0.06 and not as 0.06000000000000001.
    return static_cast<double>(tick) / std::round(1.0 / runTick);
}

std::shared_ptr<RunCast> castOf(const Scene& scene) {
    auto cast = std::make_shared<RunCast>();
    cast->scene = scene;
    for (const auto& vehicle : scene.vehicles) {
        cast->vehicles.push_back(*vehicle);
    }
    return cast;
}

void log(RunState& state) {
    bool coupled = false;
    for (const Happening& happening : state.traffic.happenings()) {
        coupled = coupled || happening.kind == EventKind::Coupled;
        LoggedEvent& event = state.events.emplace_back(LoggedEvent{happening});
        // The traffic's own clock has added up its steps.
        event.happening.time = timeOf(state.tick);
        if (happening.kind == EventKind::PointsThrown) {
            const std::vector<RailPoints>& all = state.traffic.railway().points;
            const auto points = std::ranges::lower_bound(all, happening.object, {}, &RailPoints::id);
            const std::string other =
                points->reach > 0.0 ? translated("for the slip roads") : translated("for the branch");
            event.detail = state.traffic.isReversed(static_cast<std::size_t>(points - all.begin()))
                               ? other
                               : translated("straight on");
        }
    }
    state.traffic.happenings().clear();
    if (coupled && state.driver.cab().locomotive) {
        state.driver.apply(state.cast->vehicles, state.traffic);
    }
}

Result<void> doStep(RunState& state, const PlanStep& step) {
    if (step.action == Action::Finish) {
        state.finished = true;
        return {};
    }
    Result<void> done = state.driver.perform(step, state.cast->scene, state.cast->vehicles, state.traffic);
    log(state);
    return done;
}

/// At the step's subject, or else at the locomotive, or else nowhere.
Happening refusalOf(const RunState& state, const PlanStep& step) {
    const auto& [scene, vehicles, bodies, vehicleOf, lead] = *state.cast;
    Happening refusal{.time = timeOf(state.tick), .kind = EventKind::Refused, .spot = {nowhere}};
    if (step.action == Action::Points) {
        const TrackSpot spot = spotOfPoints(scene, step.subject);
        refusal.object = step.subject;
        refusal.spot = spotOn(state.traffic.railway(), spot.track, spot.distance);
        return refusal;
    }
    const auto subject = std::ranges::find(vehicles, step.subject, &Vehicle::id);
    refusal.body = subject == vehicles.end() ? state.driver.cab().locomotive.value_or(nowhere)
                                             : static_cast<std::size_t>(subject - vehicles.begin());
    refusal.spot = refusal.body == nowhere ? refusal.spot : state.traffic.spotOf(refusal.body);
    return refusal;
}

void doDueSteps(RunState& state) {
    const std::vector<PlanStep>& steps = *state.steps;
    while (!state.finished && state.stepsDone < steps.size() &&
           steps[state.stepsDone].time / runTick <= static_cast<double>(state.tick) + rounding) {
        const PlanStep& step = steps[state.stepsDone++];
        if (const Result<void> done = doStep(state, step); !done) {
            state.events.push_back(
                {refusalOf(state, step), translated("Step {} was not done: {}", state.stepsDone, done.error().cause)});
        }
    }
}

void tickOn(RunState& state, bool heard) {
    const double offset = timeOf(state.tick) - state.traffic.time();
    state.traffic.advance(runTick);
    ++state.tick;
    for (const AxlePassing& passing : state.traffic.passings()) {
        if (heard && passing.mark.retarder == nowhere) {
            state.clicks.push_back({passing.time + offset, state.cast->vehicleOf[passing.body], passing.speed});
        }
    }
    if (state.humping) {
        state.humping->react(state.traffic);
    }
    log(state);
    doDueSteps(state);
}

} // namespace

Run::Run(std::unique_ptr<RunState> state) : state_(std::move(state)) {}
Run::Run(const Run& other) : state_(std::make_unique<RunState>(*other.state_)) {}
Run::Run(Run&& other) noexcept = default;
Run& Run::operator=(Run&& other) noexcept = default;
Run::~Run() = default;

Run& Run::operator=(const Run& other) {
    return *this = Run(other);
}

Result<Run> Run::standing(const Scene& scene) {
    const std::shared_ptr<RunCast> cast = castOf(scene);
    cast->bodies.resize(cast->vehicles.size());
    std::iota(cast->bodies.begin(), cast->bodies.end(), 0);
    cast->vehicleOf = cast->bodies;
    auto railway = std::make_shared<const Railway>(railwayOf(scene, RailJoints::With));
    std::vector<Start> starts;
    for (const Vehicle& vehicle : cast->vehicles) {
        starts.push_back(startOf(*railway, vehicle));
    }
    return Run(std::make_unique<RunState>(
        RunState{cast, Traffic(std::move(railway), starts, scene.shunting.running), Driver(cast->vehicles)}));
}

Result<Run> Run::ofPlan(const Scene& scene) {
    const std::vector<PlanStep>& plan = scene.shunting.plan;
    for (std::size_t row = 0; row < plan.size(); ++row) {
        if (const auto valid = validate(plan[row]).and_then([&] { return validateSubject(scene, plan[row]); });
            !valid) {
            return fail("step {} of the shunting plan: {}", row + 1, valid.error().cause);
        }
    }
    return standing(scene).map([&plan](Run run) {
        *run.state_->steps = plan;
        doDueSteps(*run.state_);
        return run;
    });
}

Result<Run> Run::ofCutList(const Scene& scene) {
    const std::vector<CutRow>& rows = scene.shunting.cutList;
    const Result<std::vector<Vehicle>> wagons = wagonsOf(scene, rows);
    const Result<HumpYard> yard =
        wagons.and_then([&scene](const auto& all) { return humpYardOf(scene, totalLength(all), RailJoints::With); });
    Result<HumpTrain> train =
        yard.and_then([&](const HumpYard& ready) { return humpTrainOf(scene, ready, rows, *wagons); });
    if (!train) {
        return failure(train);
    }
    const std::shared_ptr<RunCast> cast = castOf(scene);
    cast->lead = yard->lead;
    cast->bodies.assign(cast->vehicles.size(), nowhere);
    for (const Vehicle& vehicle : train->vehicles) {
        std::size_t index = cast->vehicles.size();
        if (vehicle.id == Id::None) {
            cast->vehicles.push_back(vehicle);
            cast->bodies.emplace_back();
        } else {
            const std::span own(cast->vehicles.data(), scene.vehicles.size());
            index = static_cast<std::size_t>(std::ranges::lower_bound(own, vehicle.id, {}, &Vehicle::id) - own.begin());
        }
        cast->bodies[index] = cast->vehicleOf.size();
        cast->vehicleOf.push_back(index);
    }
    auto state = std::make_unique<RunState>(
        RunState{cast, Traffic(yard->railway, train->starts, scene.shunting.running), Driver(train->vehicles)});
    state->humping.emplace(yard->control, std::move(train->orders), state->traffic);
    return Run(std::move(state));
}

void Run::advanceTo(double time) {
    constexpr double heardFor = 1.0;
    constexpr double longestRun = 10.0 * longestPlan;
    RunState& state = *state_;
    state.clicks.clear();
    time = std::min(time, longestRun);
    if (!(time > state.time)) {
        return;
    }
    while (!state.finished && static_cast<double>(state.tick + 1) <= time / runTick + rounding) {
        tickOn(state, timeOf(state.tick + 1) > time - heardFor);
    }
    std::ranges::stable_sort(state.clicks, {}, &JointClick::time);
    state.time = state.finished ? timeOf(state.tick) : time;
}

double Run::time() const {
    return state_->time;
}

bool Run::isOver() const {
    const RunState& state = *state_;
    return state.finished || (state.stepsDone == state.steps->size() && state.traffic.isStill() &&
                              (!state.humping || state.humping->stoppedAt()));
}

std::optional<double> Run::ordersEnd() const {
    if (state_->humping) {
        return state_->humping->stoppedAt();
    }
    return state_->steps->empty() ? 0.0 : state_->steps->back().time;
}

Result<void> Run::perform(Action action, Id subject, int value) {
    RunState& state = *state_;
    if (state.humping) {
        return fail("the hump works by itself while a cut list runs");
    }
    // One place stays free for the step that finishes a recording.
    if (state.stepsDone + 1 >= mostPlanSteps) {
        return fail("a plan holds at most {} steps", mostPlanSteps);
    }
    const PlanStep step{timeOf(state.tick), action, hasSubject(action) ? subject : Id::None, value};
    const bool wasFinished = std::exchange(state.finished, false);
    if (Result<void> done = validate(step).and_then([&] { return validateSubject(scene(), step); }).and_then([&] {
            return doStep(state, step);
        });
        !done) {
        state.finished = wasFinished;
        return done;
    }
    if (state.steps.use_count() > 1) {
        state.steps = std::make_shared<std::vector<PlanStep>>(*state.steps);
    }
    state.steps->resize(state.stepsDone - (wasFinished ? 1 : 0));
    // Only where a lever ends up counts, since no time has passed.
    if (!state.steps->empty() && !hasSubject(action) && state.steps->back().action == action &&
        state.steps->back().time == step.time) {
        state.steps->pop_back();
    }
    state.steps->push_back(step);
    state.stepsDone = state.steps->size();
    return {};
}

std::vector<PlanStep> Run::recorded() const {
    const RunState& state = *state_;
    std::vector<PlanStep> plan(state.steps->begin(),
                               state.steps->begin() + static_cast<std::ptrdiff_t>(state.stepsDone));
    if (!state.finished) {
        plan.push_back({std::min(timeOf(state.tick), longestPlan), Action::Finish});
    }
    return plan;
}

RailSpot RunState::spotOf(std::size_t body, double ahead) const {
    return traffic.spotOf(body, ahead + traffic.speedOf(body) * std::max(time - timeOf(tick), 0.0));
}

} // namespace yardwright
