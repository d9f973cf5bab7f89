#include "core/scene/shunting/hump_design.h"

#include "core/scene/checks/checker.h"
#include "core/scene/shunting/hump_layout.h"
#include "core/scene/shunting/hump_study.h"
#include "core/trains/hump/aiming.h"

namespace yardwright {
namespace {

constexpr double spareHeight = 0.1;
constexpr double retarderUse = 0.75; // The most of a retarder's capacity that the easy roller may need.

/// The usual one, or less if the easy roller would gain too much speed over the longest track.
double trackGradientFor(const Hump& fan) {
    constexpr double usual = 0.0006;
    constexpr double step = 0.00005;
    const Wagon wagon = easyRollerOf(fan.settings);
    const Roller easy({&wagon, 1}, -fan.settings.wind);
    double longest = 1.0;
    for (const HumpRoute& route : fan.routes) {
        longest = std::max(longest, route.end - route.clearFrom);
    }
    const double gain = (easy.headOf(fan.settings.aimSpeed) - easy.headOf(leastRelease)) / longest;
    return std::clamp(std::floor((easy.resistanceAt(leastRelease) + gain) / step) * step, 0.0, usual);
}

/// With empty tracks, since what stands on them today is no reason to build otherwise.
Result<HumpStudy> studyEmpty(Scene scene, double wind) {
    scene.vehicles = {};
    scene.shunting.hump.wind = wind;
    return studyHump(scene);
}

/// Retarders only grow, so that the search ends.
void lengthenRetarders(HumpLayout& layout, const HumpStudy& study) {
    const auto lengthFor = [](double head) { return std::ceil(head / retarderUse / Retarder().headPerMetre); };
    for (const RouteStudy& route : study.routes) {
        double byMaster = 0.0;
        double onTrack = 0.0;
        for (const RetarderSetting& setting : route.easy.retarders) {
            (setting.extent.from < route.foulingPoint ? byMaster : onTrack) += setting.headTaken;
        }
        layout.masterLength = std::max(layout.masterLength, lengthFor(byMaster));
        layout.trackRetarderLength = std::max(layout.trackRetarderLength, lengthFor(onTrack));
    }
}

struct Trial {
    HumpLayout layout;
    Scene scene;
    HumpStudy study;
};

/// The next layout, from what the study of the last one shows.
HumpLayout improved(const Trial& trial) {
    constexpr double closeEnough = 0.02;
    // A higher crest lies further back, which costs some of what it gains.
    constexpr double overshoot = 1.15;
    HumpLayout layout = trial.layout;
    const double lacking = spareHeight - trial.study.routes[trial.study.hardest].spareHeight();
    if (std::abs(lacking) > closeEnough) {
        layout.height = std::round((layout.height + overshoot * lacking) * 100.0) / 100.0;
    }
    if (lacking > -closeEnough || layout.height < layout.leastHeight()) {
        lengthenRetarders(layout, trial.study);
        // In a calm the hard roller is quicker, so the master holds others back less and leaves more to the rest.
        if (const Result<HumpStudy> calm = studyEmpty(trial.scene, 0.0)) {
            lengthenRetarders(layout, *calm);
        }
    }
    layout.height = std::max(layout.height, layout.leastHeight());
    return layout;
}

Result<Trial> trialOf(const Scene& scene, const HumpSite& site, const HumpLayout& layout) {
    return withHump(scene, site, layout).and_then([&](const Scene& built) {
        return studyEmpty(built, built.shunting.hump.wind).map([&](HumpStudy study) {
            return Trial{layout, built, std::move(study)};
        });
    });
}

/// Starts low and short, and grows.
Result<Trial> settledTrial(const Scene& scene, const HumpSite& site) {
    constexpr int mostTrials = 30;
    HumpLayout first{.trackGradient = trackGradientFor(site.fan)};
    first.height = first.leastHeight();
    Result<Trial> trial = trialOf(scene, site, first);
    for (int count = 1; trial && count < mostTrials; ++count) {
        const HumpLayout next = improved(*trial);
        if (next == trial->layout) {
            break;
        }
        trial = trialOf(scene, site, next);
    }
    return trial;
}

std::vector<std::string> notesOn(const Scene& before, const HumpSite& site, const Trial& trial) {
    const auto metres = [](double length) { return formatQuantity(std::round(length), Unit::Metres); };
    const auto gradient = [](double share) { return formatQuantity(share, Unit::PerMille); };
    const auto& [layout, scene, study] = trial;
    const RouteStudy& hardest = study.routes[study.hardest];
    std::vector<std::string> notes{
        translated("The crest lies {} before {} and {:.2f} m above it, so that the hard roller gets {} into {}.",
                   metres(hardest.switches.empty() ? layout.descent() : hardest.switches.front().distance),
                   nameOf(scene, site.firstPoints), study.crestLevel - site.lead.levelAt(0.0),
                   metres(hardest.goal - hardest.foulingPoint), nameOf(scene, hardest.track)),
        translated(
            "The ramp falls at {} and the brake grade at {}. From there the track falls at {} as far as the nearest "
            "track retarder, and at {} to the ends of the {} sorting tracks.",
            gradient(HumpLayout::ramp), gradient(HumpLayout::brakeGrade), gradient(HumpLayout::switchZone),
            gradient(layout.trackGradient), study.routes.size()),
        translated("The master retarder is {} long, and each sorting track has one of {}.", metres(layout.masterLength),
                   metres(layout.trackRetarderLength))};
    if (const std::size_t old = retardersOn(before, site).size(); old > 0) {
        notes.push_back(old == 1 ? translated("They replace the retarder that was there.")
                                 : translated("They replace the {} retarders that were there.", old));
    }
    if (scene.shunting.hump.speed != before.shunting.hump.speed) {
        notes.push_back(translated("The humping speed comes down to {}, to leave time at the switches.",
                                   formatQuantity(scene.shunting.hump.speed, Unit::MetresPerSecond)));
    }
    for (const Shortfall& shortfall : shortfallsOf(scene, study)) {
        notes.push_back(translated("Still not met: {}.", shortfall.text));
    }
    if (const std::size_t now = checkScene(scene).size(), earlier = checkScene(before).size(); now > earlier) {
        notes.push_back(translated("Findings under the track rules rise from {} to {}.", earlier, now));
    }
    return notes;
}

/// Lowers the humping speed as far as the switches need.
Result<Trial> safeTrial(Scene scene, const HumpSite& site) {
    constexpr double reserve = 0.9;
    constexpr double stepsInAUnit = 20.0;
    constexpr double slowest = 0.3;
    constexpr int mostRounds = 4;
    Result<Trial> trial = settledTrial(scene, site);
    for (int round = 0; round < mostRounds && trial; ++round) {
        const double safe = std::max(reserve * trial->study.maxHumpingSpeed, slowest);
        if (scene.shunting.hump.speed <= safe) {
            break;
        }
        scene.shunting.hump.speed = std::floor(safe * stepsInAUnit) / stepsInAUnit;
        trial = settledTrial(scene, site);
    }
    return trial;
}

} // namespace

Result<HumpDesign> designHump(const Scene& scene) {
    const Result<HumpSite> site = humpSiteOf(scene);
    if (!site) {
        return failure(site);
    }
    // The figures are found with room to spare, so that a lead that is too short is told all that it lacks.
    const Result<Trial> ideal =
        withEndlessLead(scene, *site).and_then([](const auto& roomy) { return safeTrial(roomy.first, roomy.second); });
    const auto asIdeal = [&] {
        Scene start = scene;
        start.shunting.hump.speed = ideal->scene.shunting.hump.speed;
        return trialOf(start, *site, ideal->layout);
    };
    // What went wrong in a scene that the user never sees would mean nothing to them.
    return (ideal ? asIdeal() : safeTrial(scene, *site)).map([&](const Trial& found) {
        return HumpDesign{found.scene, notesOn(scene, *site, found)};
    });
}

} // namespace yardwright
