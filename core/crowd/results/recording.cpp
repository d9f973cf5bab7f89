#include "core/crowd/results/recording.h"

#include "core/crowd/results/steps.h"
#include "core/crowd/results/thinned.h"

#include <mutex>

namespace yardwright::crowd {
namespace {

// Seconds between them, until memory runs short.
constexpr double firstFrameInterval = 0.2;
constexpr double firstCheckpointInterval = 2.0;

/// What keeping a frame costs besides its people, so that empty ones are bounded too.
constexpr std::size_t frameOverhead = 192;

/// The people of the nearer frame, moved so much of the way to where the other has them.
Frame blend(const Frame& nearer, const Frame& other, double share) {
    Frame frame = nearer;
    auto there = other.people.begin();
    for (Person& person : frame.people) {
        there = std::find_if(there, other.people.end(),
                             [&person](const Person& each) { return each.number >= person.number; });
        if (there != other.people.end() && there->number == person.number) {
            person.position += share * (there->position - person.position);
            person.heading += static_cast<float>(share * wrapAngle(there->heading - person.heading));
            person.speed += static_cast<float>(share) * (there->speed - person.speed);
        }
    }
    return frame;
}

} // namespace

struct Recording::State {
    explicit State(std::size_t mostBytes) : frames(mostBytes / 4 * 3, true), checkpoints(mostBytes / 4, false) {}

    std::int64_t steps = 0; ///< Only the run's thread uses it.

    std::mutex mutex; ///< Guards the next four, and is held only briefly. The run's thread alone changes them.
    double step = 0.0;
    Thinned<Frame> frames;
    Thinned<Simulation> checkpoints;
    std::vector<CallRecord> calls;

    std::mutex replayMutex;
    std::optional<Simulation> replay; ///< Where `insightAt` last got to.
};

Recording::Recording(std::size_t mostBytes) : state_(std::make_unique<State>(mostBytes)) {}

Recording::~Recording() = default;

void Recording::observe(const Simulation& simulation) {
    State& state = *state_;
    const std::int64_t steps = state.steps++;
    if (steps == 0) {
        const Settings& settings = simulation.scenario().settings;
        const std::scoped_lock lock(state.mutex);
        state.step = settings.step;
        state.frames.setStride(stepsIn(firstFrameInterval, settings));
        state.checkpoints.setStride(stepsIn(firstCheckpointInterval, settings));
    }
    if (steps % state.checkpoints.stride() == 0) {
        auto copy = std::make_shared<const Simulation>(simulation);
        const std::scoped_lock lock(state.mutex);
        state.checkpoints.add({steps, simulation.time(), frameOverhead + simulation.copySize(), std::move(copy)});
    }
    if (steps % state.frames.stride() == 0 || simulation.ending() != Ending::NotYet) {
        auto frame = std::make_shared<const Frame>(simulation.frame());
        const std::size_t size = frameOverhead + frame->people.capacity() * sizeof(Person);
        const std::scoped_lock lock(state.mutex);
        state.frames.add({steps, simulation.time(), size, std::move(frame)});
        state.calls = simulation.tally().calls;
    }
}

double Recording::duration() const {
    const std::scoped_lock lock(state_->mutex);
    return state_->frames.entries().empty() ? 0.0 : state_->frames.entries().back().time;
}

double Recording::interval() const {
    const std::scoped_lock lock(state_->mutex);
    return static_cast<double>(state_->frames.stride()) * state_->step;
}

std::size_t Recording::bytes() const {
    const std::scoped_lock lock(state_->mutex);
    return state_->frames.bytes() + state_->checkpoints.bytes();
}

Frame Recording::frameAt(double time) const {
    std::unique_lock lock(state_->mutex);
    const auto& entries = state_->frames.entries();
    if (entries.empty()) {
        return {};
    }
    const std::size_t index = state_->frames.indexAt(time);
    const std::shared_ptr<const Frame> before = entries[index].item;
    const std::shared_ptr<const Frame> after = entries[std::min(index + 1, entries.size() - 1)].item;
    lock.unlock();
    if (before == after || time <= before->time) {
        return *before;
    }
    const double share = (time - before->time) / (after->time - before->time);
    Frame frame = share < 0.5 ? blend(*before, *after, share) : blend(*after, *before, 1.0 - share);
    frame.time = time;
    return frame;
}

std::vector<CallRecord> Recording::calls() const {
    const std::scoped_lock lock(state_->mutex);
    return state_->calls;
}

std::optional<Insight> Recording::insightAt(double time, std::uint32_t person, const std::stop_token& stop) const {
    const double last = duration();
    std::unique_lock lock(state_->mutex);
    if (state_->checkpoints.entries().empty()) {
        return std::nullopt;
    }
    const double step = state_->step;
    // The step that is nearest the time is the last one before this.
    const double limit = std::clamp(time, 0.0, last) + step / 2.0;
    const std::shared_ptr<const Simulation> checkpoint =
        state_->checkpoints.entries()[state_->checkpoints.indexAt(limit)].item;
    lock.unlock();

    const std::scoped_lock replaying(state_->replayMutex);
    std::optional<Simulation>& replay = state_->replay;
    if (!replay || replay->time() > limit || replay->time() < checkpoint->time()) {
        replay = *checkpoint;
    }
    while (replay->time() + step <= limit && replay->ending() == Ending::NotYet) {
        if (stop.stop_requested()) {
            return std::nullopt;
        }
        replay->step();
    }
    return replay->insight(person);
}

} // namespace yardwright::crowd
