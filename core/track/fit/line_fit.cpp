#include "core/track/fit/line_fit.h"

#include "core/base/units.h"
#include "core/track/centre_line.h"
#include "core/track/corners.h"
#include "core/track/fit/arc_chain.h"
#include "core/track/fit/rounding.h"
#include "core/track/limits.h"

#include <set>

namespace yardwright {
namespace {

using Elements = std::vector<PlanElement>;

/// Elements on either side of a change that make up for it. All others stay, so the work grows in step with a line.
constexpr std::size_t neighbours = 3;

/// Metres. A curve that would be flatter is better left as straights with a short arc between them.
constexpr double flattestArc = 15e3;

std::vector<FitSample> samplesOf(const Alignment& traced, double tolerance, const std::vector<double>& junctions) {
    // Between samples this far apart, a curve of 150 m strays by a thirtieth of the tolerance.
    const double spacing = std::sqrt(40.0 * tolerance);
    std::vector<std::pair<double, FitSample>> placed;
    const auto add = [&](double distance, double allowance, double weight) {
        placed.emplace_back(distance, FitSample{traced.poseAt(distance).point, allowance, weight});
    };
    const std::vector<double> corners = traced.sampleDistances(tolerance / 10.0);
    for (std::size_t i = 1; i < corners.size(); ++i) {
        const double length = corners[i] - corners[i - 1];
        const int steps = std::clamp(static_cast<int>(std::ceil(length / spacing)), 1, 12);
        for (int step = 0; step < steps; ++step) {
            add(corners[i - 1] + length * step / steps, tolerance, std::min(length / steps / 10.0, 3.0));
        }
    }
    add(traced.length(), tolerance, spacing / 10.0);
    for (const double distance : junctions) {
        add(distance, 0.7 * tolerance, 2.0);
    }
    std::ranges::stable_sort(placed, {}, [](const auto& entry) { return entry.first; });
    std::vector<FitSample> samples(placed.size());
    std::ranges::transform(placed, samples.begin(), [](const auto& entry) { return entry.second; });
    return samples;
}

/// One element in place of a run of them, with their length, and unless it is to be straight, their turn.
PlanElement mergedFrom(std::span<const PlanElement> run, bool straight) {
    PlanElement whole{run.front().start};
    double turn = 0.0;
    for (const PlanElement& element : run) {
        whole.length += element.length;
        turn += element.turn();
    }
    whole.startCurvature = whole.endCurvature = straight ? 0.0 : turn / whole.length;
    return whole;
}

/// Metres by which a run strays from one element of that curvature between its ends.
double harmOf(std::span<const PlanElement> run, const PlanElement& whole) {
    const Vec2 chord = run.back().end().point - whole.start.point;
    const Pose start{whole.start.point, headingOf(chord) - whole.turn() / 2.0};
    double harm = 0.0;
    for (const PlanElement& element : run) {
        for (const Vec2& point : {element.start.point, element.poseAt(element.length / 2.0).point}) {
            const Vec2 local = start.local(point);
            harm = std::max(harm, std::abs(local.y() - whole.startCurvature * local.squaredNorm() / 2.0));
        }
    }
    return harm;
}

/// By how much the elements miss the limits on curves; 0 if they do not.
double shortfallOf(std::span<const PlanElement> elements, const FitLimits& limits) {
    double shortfall = 0.0;
    for (std::size_t i = 0; i < elements.size(); ++i) {
        const PlanElement& element = elements[i];
        shortfall += std::log(std::max(element.greatestCurvature() * limits.radius, 1.0));
        const bool parted = partsReverseCurves(elements, i + 1);
        const std::size_t next = i + (parted ? 2 : 1);
        if (next < elements.size() && element.startCurvature * elements[next].startCurvature < 0.0 &&
            std::max(element.greatestCurvature(), elements[next].greatestCurvature()) * limits.reverseRadius > 1.0 &&
            (parted ? elements[i + 1].length : 0.0) < limits.reverseStraight) {
            shortfall += 0.1;
        }
    }
    return shortfall;
}

/// Improves a chain that meets its ends, a few elements at a time, so that it meets them at every stage.
class Simplifier {
public:
    Simplifier(Elements elements, const ChainTask& task) : task_(task), elements_(std::move(elements)) {
        firstSamples_.push_back(0);
        for (const std::size_t count : measured(elements_, task.samples).sampleCounts) {
            firstSamples_.push_back(firstSamples_.back() + count);
        }
    }

    Elements run() {
        // What changes the line least goes first, so that a real straight is not swallowed by the curve beside it.
        for (const double harm : {0.4, 1.2, 4.0}) {
            while (sweep(harm * task_.limits.tolerance)) {
            }
            polish();
        }
        while (sweep(12.0 * task_.limits.tolerance)) {
        }
        polish();
        return std::move(elements_);
    }

private:
    [[nodiscard]] std::span<const PlanElement> part(std::size_t from, std::size_t to) const {
        return std::span(elements_).subspan(from, to - from);
    }

    void polish() {
        constexpr int steps = 12;
        for (std::size_t i = 0; i < elements_.size(); i += neighbours) {
            replace(i, i + 1, elements_[i], steps);
        }
    }

    bool sweep(double mostHarm) {
        const std::size_t before = merges_;
        for (const bool straight : {true, false}) {
            for (std::size_t i = 0; i < elements_.size(); ++i) {
                for (const std::size_t count : {9U, 5U, 3U, 2U, 1U}) {
                    if (merge(i, i + count, straight, straight ? mostHarm : mostHarm / 2.0)) {
                        break;
                    }
                }
            }
        }
        return merges_ > before;
    }

    bool merge(std::size_t from, std::size_t to, bool straight, double mostHarm) {
        if (to > elements_.size() || (to == from + 1 && (!straight || elements_[from].isStraight()))) {
            return false;
        }
        if (straight &&
            ((from > 0 && elements_[from - 1].isStraight()) || (to < elements_.size() && elements_[to].isStraight()))) {
            return false; // A longer run covers this.
        }
        const PlanElement whole = mergedFrom(part(from, to), straight);
        constexpr double mostTurn = 0.75 * pi;
        if ((!straight && whole.greatestCurvature() * flattestArc < 1.0) || std::abs(whole.turn()) > mostTurn ||
            harmOf(part(from, to), whole) > mostHarm ||
            !tried_.emplace(whole.start.point.x(), whole.length, straight).second) {
            return false;
        }
        constexpr int steps = 5;
        const bool done = replace(from, to, whole, steps);
        merges_ += done ? 1 : 0;
        return done;
    }

    /// Puts one element in place of a run, if its neighbours can make up for that.
    bool replace(std::size_t from, std::size_t to, const PlanElement& whole, int steps) {
        const std::size_t first = from - std::min(from, neighbours);
        const std::size_t last = std::min(to + neighbours, elements_.size());
        const auto at = [](auto& list, std::size_t index) { return list.begin() + static_cast<std::ptrdiff_t>(index); };
        Elements changed(at(elements_, first), at(elements_, from));
        changed.push_back(whole);
        changed.insert(changed.end(), at(elements_, to), at(elements_, last));

        const FitEnd start{elements_[first].start, true};
        const FitEnd end{last < elements_.size() ? elements_[last].start.turnedRound() : Pose{}, true};
        const ChainTask task{task_.samples.subspan(firstSamples_[first], firstSamples_[last] - firstSamples_[first]),
                             first == 0 ? task_.start : start, last == elements_.size() ? task_.end : end,
                             task_.limits};
        const std::optional<ArcChain> chain = adjusted(std::move(changed), task, steps);
        if (!chain || !isNoWorse(*chain, part(first, last), task)) {
            return false;
        }
        elements_.insert(elements_.erase(at(elements_, first), at(elements_, last)), chain->elements.begin(),
                         chain->elements.end());
        std::vector<std::size_t> firsts{firstSamples_[first]};
        for (const std::size_t count : chain->sampleCounts) {
            firsts.push_back(firsts.back() + count);
        }
        firstSamples_.insert(firstSamples_.erase(at(firstSamples_, first), at(firstSamples_, last + 1)), firsts.begin(),
                             firsts.end());
        return true;
    }

    static bool isNoWorse(const ArcChain& chain, std::span<const PlanElement> old, const ChainTask& task) {
        constexpr double within = 0.96; // The rest is for what lies between the samples.
        const double was = measured({old.begin(), old.end()}, task.samples).worst;
        const bool turnsTooFar = std::ranges::any_of(
            chain.elements, [](const PlanElement& each) { return std::abs(each.turn()) > widestTurn; });
        if (turnsTooFar || chain.worst > std::max(within, was)) {
            return false;
        }
        return (was > within && chain.worst < 0.99 * was) ||
               shortfallOf(chain.elements, task.limits) <= shortfallOf(old, task.limits) + 1e-9;
    }

    const ChainTask& task_;
    Elements elements_;
    std::vector<std::size_t> firstSamples_; ///< Of each element, and then the number of all.
    std::set<std::tuple<double, double, bool>> tried_;
    std::size_t merges_ = 0;
};

/// An arc that is too flat for a scene to hold is a straight, to well within a millimetre.
Alignment planOf(Elements elements) {
    for (PlanElement& element : elements) {
        if (element.greatestCurvature() * planRadiusRange.most < 1.0) {
            element.start.heading += element.turn() / 2.0;
            element.startCurvature = element.endCurvature = 0.0;
        }
    }
    return Alignment(std::move(elements));
}

double furthestFrom(const Alignment& line, const Alignment& plan, const Interval& stretch) {
    const Polyline chords(pointsAt(line, line.sampleDistances(1e-4)));
    std::vector<double> distances = plan.sampleDistances(1e-3);
    constexpr double step = 1.0;
    for (int i = 0; i * step < stretch.length(); ++i) {
        distances.push_back(stretch.from + i * step);
    }
    double furthest = 0.0;
    for (const double distance : distances) {
        const Vec2 point = plan.poseAt(std::max(std::min(distance, stretch.to), stretch.from)).point;
        if (!chords.nearest(point, furthest)) {
            furthest = (chords.pointAt(chords.nearest(point, longestTrack).value_or(0.0)) - point).norm();
        }
    }
    return furthest;
}

} // namespace

Result<Alignment> fitLine(const Alignment& traced, const FitEnd& start, const FitEnd& end, const FitLimits& limits,
                          const std::vector<double>& junctions) {
    double best = longestTrack;
    // The samples can miss the worst place, and then a closer fit is tried.
    for (const double share : {1.0, 0.85, 0.6}) {
        FitLimits closer = limits;
        closer.tolerance *= share;
        Result<Elements> rounded = roundedKinks(traced, start, end, closer.tolerance);
        if (!rounded) {
            return failure(rounded);
        }
        const std::vector<FitSample> samples = samplesOf(traced, closer.tolerance, junctions);
        const ChainTask task{samples, start, end, closer};
        Alignment plan = planOf(Simplifier(std::move(*rounded), task).run());
        const double deviation = plan.empty() ? best : deviationOf(plan, traced);
        if (deviation > limits.tolerance) {
            best = std::min(best, deviation);
            continue;
        }
        const double curvature = plan.greatestCurvature({0.0, plan.length()});
        if (curvature * tightestFit > 1.0) {
            return fail("it would need a curve of radius {} to keep within the tolerance",
                        formatQuantity(std::round(10.0 / curvature) / 10.0, Unit::Metres));
        }
        return plan;
    }
    return fail("the closest line that meets its neighbours strays by {}",
                formatQuantity(std::ceil(100.0 * best) / 100.0, Unit::Metres));
}

double deviationOf(const Alignment& fitted, const Alignment& traced) {
    // Where a branch now leaves its parent earlier, there is no traced line beside it.
    const Interval beside = Interval::between(abreastOf(fitted, traced.poseAt(0.0).point, 0.0),
                                              abreastOf(fitted, traced.poseAt(traced.length()).point, fitted.length()))
                                .within({0.0, fitted.length()});
    return std::max(furthestFrom(fitted, traced, {0.0, traced.length()}), furthestFrom(traced, fitted, beside));
}

double abreastOf(const Alignment& plan, const Vec2& point, double near) {
    constexpr int mostSteps = 12;
    for (int step = 0; step < mostSteps; ++step) {
        const double ahead = plan.poseAt(near).local(point).x();
        near += ahead;
        if (std::abs(ahead) < samePlace / 100.0) {
            break;
        }
    }
    return near;
}

} // namespace yardwright
