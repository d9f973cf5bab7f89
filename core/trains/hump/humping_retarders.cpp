// How a hump's controller sets the retarders for a cut that reaches their detector.
#include "core/trains/hump/aiming.h"
#include "core/trains/hump/humping.h"

namespace yardwright {

void Humping::setRetarders(Traffic& traffic) {
    for (const AxlePassing& passing : traffic.passings()) {
        Running* cut = passing.mark.retarder != nowhere && passing.axle == 0 ? cutOf(passing.body) : nullptr;
        if (cut == nullptr || !cut->course || cut->fate.route == nowhere) {
            continue;
        }
        const std::vector<BrakePosition>& brakes = hump().routes[cut->fate.route].brakes;
        const auto brake = std::ranges::find_if(brakes, [&passing](const BrakePosition& each) {
            return each.automatic && std::ranges::count(each.retarders, passing.mark.retarder) > 0;
        });
        if (brake == brakes.end()) {
            continue;
        }
        const auto position = static_cast<std::size_t>(brake - brakes.begin());
        if (position >= cut->aimed) {
            aim(traffic, *cut, position);
            cut->aimed = position + 1;
        }
        // A long cut may be on two positions at once, so each wagon carries the setting for the one that it is on.
        Controls controls = traffic.bodies()[passing.body].controls;
        controls.automatic = cut->brakings[position];
        traffic.control(passing.body, controls);
    }
}

std::optional<Rolling> Humping::rollingOf(const Traffic& traffic, const Running& cut) const {
    const std::optional<double> front = frontOf(traffic, cut.order.first, cut.fate.route);
    if (!front) {
        return std::nullopt;
    }
    double inertia = 0.0;
    double momentum = 0.0;
    for (const Body& body : std::span(traffic.bodies()).subspan(cut.order.first, cut.order.count)) {
        inertia += body.wagon.inertia();
        momentum += body.wagon.inertia() * body.sign * body.speed;
    }
    return Rolling{*front - cut.length / 2.0, traffic.time(), std::max(momentum / inertia, 0.0)};
}

std::optional<double> Humping::firstStanding(const Traffic& traffic, std::size_t route) const {
    std::optional<double> first;
    const HumpRoute& way = hump().routes[route];
    for (std::size_t body = 0; body < cuts_.front().order.first; ++body) {
        if (const auto middle = way.distanceOf(traffic.spotOf(body)); middle && *middle > way.clearFrom) {
            first = std::min(first.value_or(way.end), *middle - traffic.bodies()[body].wagon.length / 2.0);
        }
    }
    return first;
}

Forecast Humping::forecastFor(const Traffic& traffic, const Running& cut) const {
    const HumpRoute& route = hump().routes[cut.fate.route];
    const std::optional<double> standing = firstStanding(traffic, cut.fate.route);
    Forecast forecast(standing.value_or(route.end));
    if (!standing && !route.closed) {
        forecast.leaveOpen();
    }
    for (const Running& ahead : std::span(cuts_.data(), &cut)) {
        const auto now = ahead.fate.route == cut.fate.route ? rollingOf(traffic, ahead) : std::nullopt;
        if (now && now->speed > 0.0) {
            forecast.addMoving(*ahead.course, ahead.roller, ahead.length, *now, ahead.brakings);
        } else if (now) {
            forecast.addStanding(now->distance - ahead.length / 2.0);
        }
    }
    return forecast;
}

void Humping::aim(const Traffic& traffic, Running& cut, std::size_t position) const {
    const std::optional<Rolling> now = rollingOf(traffic, cut);
    if (!now) {
        return;
    }
    const double half = cut.length / 2.0;
    const double aimSpeed = hump().settings.aimSpeed;
    const Forecast forecast = forecastFor(traffic, cut);
    Approach approach(*cut.course, cut.roller, *now, position, cut.brakings);
    const auto releaseFor = [&](double limit) {
        return std::min(
            highestRelease(*cut.course, cut.roller, position, limit - half, forecast.isOpen() ? 0.0 : aimSpeed),
            approach.openSpeed());
    };
    if (const std::optional<double> mark = timingMarkOf(hump().routes[cut.fate.route], position)) {
        const double most = std::min(releaseFor(forecast.limit()), releaseFor(forecast.pushedLimit()));
        const auto pace = pointAt(control_->paces[cut.fate.route], *mark);
        approach.delay(*mark, pace ? cut.crestTime + pace->time : 0.0, most);
    } else {
        const auto isGentle = [&](double speed) {
            approach.release(speed);
            RollLog log;
            cut.course->roll(cut.roller, *now, forecast.limit() - half, cut.brakings, &log);
            constexpr double rounding = 0.01;
            return forecast.closingSpeed(log.curve, cut.length) <= aimSpeed + rounding;
        };
        Interval speeds{leastRelease, releaseFor(forecast.pushedLimit())};
        if (!isGentle(speeds.to)) {
            constexpr double closeEnough = 0.005;
            while (speeds.length() > closeEnough) {
                (isGentle(speeds.middle()) ? speeds.from : speeds.to) = speeds.middle();
            }
            approach.release(speeds.from);
        }
    }
    if (const Braking& meant = cut.brakings[position];
        meant.pressure > 0.0 && position < cut.order.releaseErrors.size()) {
        approach.release(meant.release + cut.order.releaseErrors[position]);
    }
}

} // namespace yardwright
