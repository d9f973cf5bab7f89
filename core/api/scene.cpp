#include "core/api/bridge.h"
#include "core/io/formats.h"
#include "core/track/setting_out.h"

#include <yardwright/scene.h>

namespace yw {
namespace {

TrackPoint pointOf(const core::TrackPoint& point) {
    return {point.distance, outwards(point.position), point.heading, point.gradient, point.curvature, point.cant};
}

} // namespace

struct Track::Data {
    core::Track track;
};

Track::Track(std::shared_ptr<const Data> data) : data_(std::move(data)) {}

std::string Track::name() const {
    return data_->track.name;
}

double Track::length() const {
    return data_->track.length();
}

TrackPoint Track::pointAt(double s) const {
    require(std::isfinite(s), "a distance is not finite");
    return pointOf(orThrow(core::pointsAt(data_->track, {s})).front());
}

std::vector<TrackPoint> Track::sample(double step) const {
    std::vector<TrackPoint> points;
    std::ranges::transform(orThrow(core::settingOutPoints(data_->track, step, false)), std::back_inserter(points),
                           pointOf);
    return points;
}

struct Scene::Data {
    std::string file;
    std::vector<Track> tracks;
    std::vector<Message> warnings;
};

Scene::Scene(std::shared_ptr<const Data> data) : data_(std::move(data)) {}

Scene Scene::open(const std::filesystem::path& file) {
    const core::LoadedScene loaded = orThrow(core::loadScene(file, {}, {.guessUnit = false}));
    Data data{.file = file.string(), .warnings = messagesOf(loaded.warnings)};
    for (const auto& track : loaded.scene.tracks) {
        data.tracks.push_back(Track(std::make_shared<Track::Data>(Track::Data{*track})));
    }
    return Scene(std::make_shared<Data>(std::move(data)));
}

std::vector<Track> Scene::tracks() const {
    return data_->tracks;
}

Track Scene::track(const std::string& name) const {
    const auto found = std::ranges::find(data_->tracks, name, &Track::name);
    if (found == data_->tracks.end()) {
        throw Error({fmt::format("there is no track \"{}\"", name), data_->file});
    }
    return *found;
}

std::vector<Message> Scene::warnings() const {
    return data_->warnings;
}

} // namespace yw
