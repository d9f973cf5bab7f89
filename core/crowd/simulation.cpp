#include "core/crowd/simulation.h"

#include "core/crowd/walk/motion.h"
#include "core/crowd/walk/releases.h"
#include "core/crowd/walk/service.h"
#include "core/crowd/walk/steering.h"
#include "core/crowd/walk/view.h"

namespace yardwright::crowd {
namespace {

/// Seconds in which nobody gets anywhere and nothing is due, after which a run has stalled.
constexpr double stallTime = 120.0;

/// Metres a second. While anyone still walks, they get the time to cover the longest way at this speed.
constexpr double slowestWalk = 0.1;

/// Memory that a step works in. A copy of a run starts without it.
struct Scratch {
    Scratch() = default;
    Scratch(const Scratch& /*other*/) {}
    Scratch(Scratch&&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    Scratch& operator=(Scratch&&) = delete;
    ~Scratch() = default;

    Bodies bodies;
    std::vector<Happenings> happenings;
    std::vector<GateRequest> requests;
    Motion motion;
    Population::Scratch order;
};

double expectedPeople(const Scenario& scenario) {
    double people = 0.0;
    for (const Source& source : scenario.sources) {
        people += source.expectedCount();
    }
    for (const Berth& berth : scenario.berths) {
        for (const Call& call : berth.calls) {
            people += call.alighting;
        }
    }
    return people;
}

} // namespace

struct Simulation::State {
    State(std::shared_ptr<const Site> shared, int seed, bool vectors)
        : site(std::move(shared)), moment{*site, static_cast<std::uint64_t>(seed)},
          kernel(kernelFor(moment.settings().model, vectors)), population(site->reaches.sight), gates(site->scenario),
          routes(*site), releases(moment) {
        for (std::uint32_t berth = 0; berth < site->quays.size(); ++berth) {
            services.emplace_back(*site, berth, tally);
        }
        for (const Goal& goal : site->goals.all) {
            longestWalk = std::max(longestWalk, goal.field->longestWay() / slowestWalk);
        }
        comeAndGo();
    }

    void walk() {
        const std::size_t count = population.walkers.size();
        scratch.bodies.resize(count);
        scratch.happenings.assign(chunkCountOf(count), {});
        const Steering steering(moment, routes, gates, population);
        forChunks(count, [&](std::size_t chunk, std::size_t first, std::size_t end) {
            steering.steer(first, end, scratch.bodies, scratch.happenings[chunk]);
        });
        scratch.requests.clear();
        for (const Happenings& happenings : scratch.happenings) {
            scratch.requests.insert(scratch.requests.end(), happenings.requests.begin(), happenings.requests.end());
            lastEvent = happenings.hasMovedOn ? moment.time() : lastEvent;
            lastWalk = happenings.hasWalked ? moment.time() : lastWalk;
        }
        gates.serve(scratch.requests, population, moment);
        scratch.motion.move(moment, kernel, scratch.bodies, population);
        tally.agentSteps += count;
    }

    void comeAndGo() {
        for (Service& service : services) {
            service.run(population, moment, tally);
        }
        releases.release(population, moment, tally);
        const bool hasNewcomers = population.walkers.size() > population.keys.size();
        arrivals.clear();
        population.regroup(arrivals, scratch.order);
        std::ranges::sort(arrivals, {}, &Journey::number);
        for (const Journey& journey : arrivals) {
            ++tally.arrived;
            tally.lastArrival = std::max(tally.lastArrival, journey.arrived);
        }
        routes.refresh(population, gates, gates.keepTime(moment), moment);
        judge(hasNewcomers || !arrivals.empty());
    }

    void judge(bool hasChanged) {
        const bool isAwaited = releases.isAwaited() || std::ranges::any_of(services, &Service::isAwaited);
        const double time = moment.time();
        if (hasChanged || isAwaited || gates.isAwaited(moment)) {
            lastEvent = time;
        }
        if (!isAwaited && tally.arrived == tally.people) {
            ending = Ending::AllArrived;
        } else if (moment.hasReached(moment.settings().until)) {
            ending = Ending::TimeUp;
        } else if (time > std::min(std::max(lastEvent, lastWalk), lastEvent + longestWalk) + stallTime) {
            ending = Ending::Stalled;
        }
    }

    std::shared_ptr<const Site> site;
    Moment moment;
    Kernel kernel;
    Tally tally;
    Population population;
    Gates gates;
    Routes routes;
    Releases releases;
    std::vector<Service> services;
    std::vector<Journey> arrivals;
    Ending ending = Ending::NotYet;
    double longestWalk = 0.0;
    double lastEvent = 0.0;
    double lastWalk = 0.0;
    Scratch scratch;
};

Simulation::Simulation(std::shared_ptr<const Site> site, int seed, bool vectors)
    : state_(std::make_unique<State>(std::move(site), seed, vectors)) {}

Simulation::Simulation(const Simulation& other) : state_(std::make_unique<State>(*other.state_)) {}

Simulation::Simulation(Simulation&& other) noexcept = default;

Simulation& Simulation::operator=(const Simulation& other) {
    if (this != &other) {
        state_ = std::make_unique<State>(*other.state_);
    }
    return *this;
}

Simulation& Simulation::operator=(Simulation&& other) noexcept = default;

Simulation::~Simulation() = default;

Result<Simulation> Simulation::start(Scenario scenario, const Progress& progress) {
    const int seed = scenario.settings.seed;
    return prepareSite(std::move(scenario), progress).map([seed](std::shared_ptr<const Site> site) {
        return Simulation(std::move(site), seed);
    });
}

void Simulation::step() {
    state_->walk();
    ++state_->moment.stepCount;
    state_->comeAndGo();
}

const Scenario& Simulation::scenario() const {
    return state_->site->scenario;
}

double Simulation::time() const {
    return state_->moment.time();
}

Ending Simulation::ending() const {
    return state_->ending;
}

const Tally& Simulation::tally() const {
    return state_->tally;
}

double Simulation::share() const {
    if (ending() != Ending::NotYet) {
        return 1.0;
    }
    const double people = std::max(expectedPeople(scenario()), static_cast<double>(tally().people));
    return std::max(tally().arrived / (people + 1.0), time() / scenario().settings.until);
}

const std::vector<Journey>& Simulation::arrivals() const {
    return state_->arrivals;
}

Frame Simulation::frame() const {
    return frameOf(state_->population, state_->routes, state_->moment);
}

std::optional<Insight> Simulation::insight(std::uint32_t number) const {
    return insightOf(number, state_->population, state_->routes, state_->gates, state_->moment);
}

std::size_t Simulation::copySize() const {
    return sizeof(State) + state_->population.bytes() + state_->routes.bytes(*state_->site) +
           tally().calls.size() * sizeof(CallRecord);
}

} // namespace yardwright::crowd
