#include "core/track/fit/arc_chain.h"

#include <Eigen/Cholesky>

namespace yardwright {
namespace {

using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;

// The unknowns are the start's x, y and heading, and then each element's length and turn.
Index lengthOf(std::size_t element) {
    return 3 + 2 * static_cast<Index>(element);
}

Index turnOf(std::size_t element) {
    return lengthOf(element) + 1;
}

/// Of the allowance, from where an offset costs steeply.
constexpr double comfortable = 0.88;

/// The elements laid end to start, with what is needed to tell how they would move.
class Laid {
public:
    explicit Laid(std::vector<PlanElement> elements) : elements_(std::move(elements)) {
        end_ = elements_.front().start;
        for (PlanElement& element : elements_) {
            element.start = end_;
            const double turn = element.turn();
            const Vec2 along = directionOf(end_.heading + turn / 2.0);
            const double chord =
                element.isStraight() ? element.length : 2.0 * std::sin(turn / 2.0) / element.startCurvature;
            const Vec2 centroid = end_.point + chord / 2.0 * along - element.length * turn / 12.0 * leftOf(along);
            shapes_.push_back({directionOf(end_.heading), chord / element.length * along, centroid});
            end_ = {end_.point + chord * along, wrapAngle(end_.heading + turn)};
        }
    }

    [[nodiscard]] const std::vector<PlanElement>& elements() const { return elements_; }
    [[nodiscard]] const Pose& end() const { return end_; }
    [[nodiscard]] Index unknowns() const { return lengthOf(elements_.size()); }

    /// The element that a point lies beside, which is `from` or a later one.
    [[nodiscard]] std::size_t beside(const Vec2& point, std::size_t from) const {
        while (from + 1 < elements_.size() &&
               shapes_[from + 1].direction.dot(point - elements_[from + 1].start.point) > 0.0) {
            ++from;
        }
        return from;
    }

    /// How far a point lies to the left of an element. `rates` gets how fast each unknown moves the line to the left.
    double offsetOf(const Vec2& point, std::size_t index, double* rates) const {
        const PlanElement& element = elements_[index];
        const Vec2& direction = shapes_[index].direction;
        const Vec2 away = point - element.start.point;
        const Vec2 local(direction.dot(away), cross(direction, away));
        const double curvature = element.startCurvature;
        const Vec2 inward(-curvature * local.x(), 1.0 - curvature * local.y());
        const double scale = std::max(inward.norm(), 1e-9);
        const double offset = (2.0 * local.y() - curvature * local.squaredNorm()) / (1.0 + scale);
        if (rates != nullptr) {
            const Vec2 normal = (inward.x() * direction + inward.y() * leftOf(direction)) / scale;
            addShifts(point, normal, index, rates);
            rates[lengthOf(index)] = (normal.dot(away) - offset) / element.length;
            const double swing = local.x() * local.x() / (scale * std::max(scale + inward.y(), 1e-3));
            rates[turnOf(index)] = element.isStraight() ? 0.0 : swing / element.length;
        }
        return offset;
    }

    /// How fast the start and the first `count` elements move a point beyond them in a direction. A longer element
    /// shifts it along that one's chord, and one that turns more swings it round that one's centroid.
    void addShifts(const Vec2& point, const Vec2& direction, std::size_t count, double* rates) const {
        rates[0] = direction.x();
        rates[1] = direction.y();
        rates[2] = cross(point - elements_.front().start.point, direction);
        for (std::size_t i = 0; i < count; ++i) {
            rates[lengthOf(i)] = direction.dot(shapes_[i].stretch);
            rates[turnOf(i)] = elements_[i].isStraight() ? 0.0 : cross(point - shapes_[i].centroid, direction);
        }
    }

    [[nodiscard]] Laid movedBy(const VectorXd& step) const {
        constexpr double shortest = 0.02;
        std::vector<PlanElement> moved = elements_;
        moved.front().start = {moved.front().start.point + step.head<2>(), moved.front().start.heading + step[2]};
        for (std::size_t i = 0; i < moved.size(); ++i) {
            PlanElement& element = moved[i];
            const double turn = element.turn() + step[turnOf(i)];
            element.length = std::max({element.length + step[lengthOf(i)], element.length / 4.0, shortest});
            if (!element.isStraight()) {
                element.startCurvature = element.endCurvature = turn / element.length;
            }
        }
        return Laid(std::move(moved));
    }

private:
    struct Shape {
        Vec2 direction; ///< At its start.
        Vec2 stretch;   ///< Its chord for each metre of its length.
        Vec2 centroid;
    };

    std::vector<PlanElement> elements_;
    std::vector<Shape> shapes_;
    Pose end_;
};

/// What the ends miss by, and how fast each unknown changes that. One column for each condition.
struct Conditions {
    MatrixXd rates;
    VectorXd misses;
    Index count = 0;

    void add(const VectorXd& rate, double miss) {
        rates.col(count) = rate;
        misses[count++] = miss;
    }
};

class Adjuster {
public:
    explicit Adjuster(const ChainTask& task) : task_(task) {}

    std::optional<Laid> run(Laid laid, int steps) {
        // A chain that has just been merged lies anywhere, so the first steps take no notice of the limits.
        const bool meets = meetsEnds(conditionsOf(laid));
        for (int step = 0; step < 2 && !meets; ++step) {
            steep_ = false;
            linearise(laid);
            laid = laid.movedBy(stepFor(laid, true));
            constexpr double hopeless = 6.0;
            if (measured(laid.elements(), task_.samples).worst > (step == 0 ? 3.0 * hopeless : hopeless / 2.0)) {
                return std::nullopt;
            }
        }
        std::optional<Laid> best = meets ? laid : closed(std::move(laid));
        steep_ = true;
        for (int step = 0; step < steps && best; ++step) {
            const double before = linearise(*best);
            if (!improve(*best, before)) {
                break;
            }
        }
        return best;
    }

private:
    /// False if there is little more to gain.
    bool improve(Laid& laid, double cost) const {
        const VectorXd step = stepFor(laid, true);
        for (const double share : {1.0, 0.35, 0.1, 0.02}) {
            std::optional<Laid> next = closed(laid.movedBy(share * step));
            if (const double now = next ? costOf(*next, nullptr, nullptr) : cost; now < cost) {
                laid = std::move(*next);
                return now < (1.0 - 0.01 * share) * cost;
            }
        }
        return false;
    }

    /// The sum of squares. With the arguments, also its half-gradient and the lower half of its normal matrix.
    double costOf(const Laid& laid, MatrixXd* normal, VectorXd* gradient) const {
        constexpr double steepness = 40.0;
        VectorXd rates = VectorXd::Zero(laid.unknowns());
        double cost = 0.0;
        std::size_t element = 0;
        for (const FitSample& sample : task_.samples) {
            element = laid.beside(sample.point, element);
            const double share =
                laid.offsetOf(sample.point, element, normal != nullptr ? rates.data() : nullptr) / sample.allowance;
            const double excess = steep_ ? share - std::clamp(share, -comfortable, comfortable) : 0.0;
            const double extra = excess != 0.0 ? steepness * steepness : 0.0;
            cost += sample.weight * share * share + extra * excess * excess;
            if (normal != nullptr) {
                const Index used = lengthOf(element + 1);
                const double stiffness = (sample.weight + extra) / (sample.allowance * sample.allowance);
                for (Index i = 0; i < used; ++i) {
                    normal->col(i).segment(i, used - i) += stiffness * rates[i] * rates.segment(i, used - i);
                }
                gradient->head(used) -= (sample.weight * share + extra * excess) / sample.allowance * rates.head(used);
            }
        }
        return cost + shapeCostOf(laid.elements(), normal, gradient);
    }

    double shapeCostOf(const std::vector<PlanElement>& elements, MatrixXd* normal, VectorXd* gradient) const {
        constexpr double margin = 1.05;
        double cost = 0.0;
        for (std::size_t i = 0; i < elements.size(); ++i) {
            const auto add = [&](double residual, double byLength, double byTurn) {
                cost += residual * residual;
                if (normal != nullptr) {
                    const Vec2 rate(byLength, byTurn);
                    normal->block<2, 2>(lengthOf(i), lengthOf(i)) += rate * rate.transpose();
                    gradient->segment<2>(lengthOf(i)) += residual * rate;
                }
            };
            const double length = elements[i].length;
            if (!elements[i].isStraight()) {
                // The energy of bending, which spreads a turn over the room that there is.
                const double turn = elements[i].turn();
                const double stiffness = 30.0 / std::sqrt(length);
                add(stiffness * turn, -stiffness * turn / (2.0 * length), stiffness);
                const double tightness = margin * task_.limits.radius * std::abs(turn) / length;
                if (steep_ && tightness > 1.0) {
                    add(6.0 * std::log(tightness), -6.0 / length, 6.0 / turn);
                }
            } else if (const double wanted = margin * task_.limits.reverseStraight;
                       steep_ && length < wanted && needsStraight(elements, i)) {
                add(3.0 * (1.0 - length / wanted), -3.0 / wanted, 0.0);
            }
        }
        return cost;
    }

    [[nodiscard]] bool needsStraight(const std::vector<PlanElement>& elements, std::size_t i) const {
        return partsReverseCurves(elements, i) &&
               std::max(elements[i - 1].greatestCurvature(), elements[i + 1].greatestCurvature()) *
                       task_.limits.reverseRadius >
                   1.0;
    }

    double linearise(const Laid& laid) {
        MatrixXd normal = MatrixXd::Zero(laid.unknowns(), laid.unknowns());
        gradient_ = VectorXd::Zero(laid.unknowns());
        const double cost = costOf(laid, &normal, &gradient_);
        // Damping keeps a length from changing by much more than itself, and settles what no sample does.
        normal.diagonal().array() = normal.diagonal().array() * (1.0 + 1e-10) + 1e-6;
        for (std::size_t i = 0; i < laid.elements().size(); ++i) {
            normal(lengthOf(i), lengthOf(i)) += 0.1 / std::pow(laid.elements()[i].length, 2.0);
        }
        normal_.compute(normal);
        return cost;
    }

    /// `onward` is +1 at the start, where the line heads as its end is held, and -1 at the other end.
    static void addEnd(Conditions& conditions, const Laid& laid, const FitEnd& end, double onward) {
        const Pose pose = onward > 0.0 ? laid.elements().front().start : laid.end().turnedRound();
        const std::size_t count = onward > 0.0 ? 0 : laid.elements().size();
        Pose wanted = end.pose;
        double curvature = 0.0;
        bool slides = false;
        if (!end.guide.empty()) {
            constexpr double grip = 1e-6; // An end that has reached a limit of its guide stays there.
            const double along = abreastOf(end.guide, pose.point, end.guide.length());
            wanted = end.guide.poseAt(std::clamp(along, 0.0, end.guide.length()));
            slides = along > grip && along < end.guide.length() - grip;
            curvature = slides ? end.guide.curvatureAt(along) : 0.0;
        }
        VectorXd ahead = VectorXd::Zero(laid.unknowns());
        VectorXd aside = ahead;
        VectorXd round = ahead;
        laid.addShifts(pose.point, directionOf(wanted.heading), count, ahead.data());
        laid.addShifts(pose.point, leftOf(directionOf(wanted.heading)), count, aside.data());
        round[2] = 1.0;
        for (std::size_t i = 0; i < count; ++i) {
            round[turnOf(i)] = laid.elements()[i].isStraight() ? 0.0 : 1.0;
        }
        const Vec2 miss = wanted.local(pose.point);
        conditions.add(aside, miss.y());
        if (!slides) {
            conditions.add(ahead, miss.x());
        }
        if (end.tangent || !end.guide.empty()) {
            constexpr double lever = 100.0; // Metres, to weigh a heading like a place.
            conditions.add(lever * (round - curvature * ahead), lever * wrapAngle(pose.heading - wanted.heading));
        }
    }

    [[nodiscard]] Conditions conditionsOf(const Laid& laid) const {
        constexpr Index most = 6;
        Conditions conditions{MatrixXd::Zero(laid.unknowns(), most), VectorXd::Zero(most)};
        addEnd(conditions, laid, task_.start, 1.0);
        addEnd(conditions, laid, task_.end, -1.0);
        return conditions;
    }

    static bool meetsEnds(const Conditions& conditions) { return (conditions.misses.array().abs() < 1e-7).all(); }

    [[nodiscard]] VectorXd stepFor(const Laid& laid, bool downhill) const {
        return stepFor(conditionsOf(laid), downhill);
    }

    /// The cheapest step that meets the ends, and if asked, goes on to the least cost.
    [[nodiscard]] VectorXd stepFor(const Conditions& conditions, bool downhill) const {
        const VectorXd free = downhill ? VectorXd(normal_.solve(-gradient_)) : VectorXd::Zero(gradient_.size());
        const MatrixXd yields = normal_.solve(conditions.rates);
        MatrixXd coupling = conditions.rates.transpose().lazyProduct(yields);
        // Conditions repeat each other where a single straight is held at both ends.
        coupling.diagonal().array() = coupling.diagonal().array() * (1.0 + 1e-12) + 1e-20;
        const VectorXd forces =
            Eigen::LDLT<MatrixXd>(coupling).solve(conditions.misses + conditions.rates.transpose() * free);
        return free - yields * forces;
    }

    [[nodiscard]] std::optional<Laid> closed(Laid laid) const {
        constexpr int mostSteps = 10;
        double last = std::numeric_limits<double>::infinity();
        for (int step = 0; step < mostSteps; ++step) {
            const Conditions conditions = conditionsOf(laid);
            if (meetsEnds(conditions)) {
                return laid;
            }
            const double miss = conditions.misses.norm();
            if (!std::isfinite(miss) || (step > 2 && miss > last / 2.0)) {
                break;
            }
            last = miss;
            laid = laid.movedBy(stepFor(conditions, false));
        }
        return std::nullopt;
    }

    const ChainTask& task_;
    bool steep_ = false;
    Eigen::LDLT<MatrixXd> normal_;
    VectorXd gradient_;
};

} // namespace

ArcChain measured(std::vector<PlanElement> elements, std::span<const FitSample> samples) {
    const Laid laid(std::move(elements));
    ArcChain chain{laid.elements(), std::vector<std::size_t>(laid.elements().size())};
    std::size_t element = 0;
    for (const FitSample& sample : samples) {
        element = laid.beside(sample.point, element);
        ++chain.sampleCounts[element];
        const double share = std::abs(laid.offsetOf(sample.point, element, nullptr)) / sample.allowance;
        chain.worst = std::isfinite(share) ? std::max(chain.worst, share) : std::numeric_limits<double>::infinity();
    }
    return chain;
}

std::optional<ArcChain> adjusted(std::vector<PlanElement> elements, const ChainTask& task, int steps) {
    const std::optional<Laid> laid = Adjuster(task).run(Laid(std::move(elements)), steps);
    return laid ? std::optional(measured(laid->elements(), task.samples)) : std::nullopt;
}

bool partsReverseCurves(std::span<const PlanElement> elements, std::size_t index) {
    return index > 0 && index + 1 < elements.size() && elements[index].isStraight() &&
           elements[index - 1].startCurvature * elements[index + 1].startCurvature < 0.0;
}

} // namespace yardwright
