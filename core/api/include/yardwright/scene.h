#pragma once

#include <yardwright/basics.h>

#include <filesystem>
#include <memory>
#include <vector>

namespace yw {

/// A point of a track's centre line. Lengths are metres; x is east, y north and z up.
struct TrackPoint {
    double s = 0.0; ///< In plan from the track's start, whatever its chainage.
    Vec3 position;
    double heading = 0.0;   ///< Radians anticlockwise from east.
    double gradient = 0.0;  ///< Rise over plan distance.
    double curvature = 0.0; ///< 1 / radius. Like the cant, it is positive in a left-hand curve.
    double cant = 0.0;
};

/// Copies are cheap, outlive their scene, and may be shared by threads.
class YARDWRIGHT_API Track {
public:
    [[nodiscard]] std::string name() const;

    /// Metres in plan.
    [[nodiscard]] double length() const;

    /// Throws if that is off the track by more than a millimetre.
    [[nodiscard]] TrackPoint pointAt(double s) const;

    /// At each multiple of the step, and at the end.
    [[nodiscard]] std::vector<TrackPoint> sample(double step) const;

private:
    friend class Scene;
    struct Data;

    explicit Track(std::shared_ptr<const Data> data);

    std::shared_ptr<const Data> data_;
};

class YARDWRIGHT_API Scene {
public:
    /// Opens a `.yard` file, or imports LandXML, OpenStreetMap or any other file that the command line does.
    static Scene open(const std::filesystem::path& file);

    [[nodiscard]] std::vector<Track> tracks() const;

    /// Throws if there is none of that name.
    [[nodiscard]] Track track(const std::string& name) const;

    /// What was odd in the file, mended or left out.
    [[nodiscard]] std::vector<Message> warnings() const;

private:
    struct Data;

    explicit Scene(std::shared_ptr<const Data> data);

    std::shared_ptr<const Data> data_;
};

} // namespace yw
