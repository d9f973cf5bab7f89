#pragma once

#include "core/scene/scene.h"

namespace yardwright {

/// Describes a member by which a crowd object names others.
template <typename Target>
struct Link {
    std::string_view key;  ///< In files.
    std::string_view kind; ///< What it names, for messages.
    Table<Target> Scene::* table;
    bool optional = false;
};

/// Calls `visit` with each `Link` of a crowd object and its member, which is an `Id` or a list of them. These are the
/// slots of references.h, with the kind of object that each must name.
template <typename Object, typename Visit>
void forEachLink(Object& object, Visit visit) {
    using Kind = std::remove_const_t<Object>;
    using StoreyLink = Link<crowd::Storey>;
    if constexpr (requires { object.storey; }) {
        visit(StoreyLink{"storey", translatable("storey"), &Scene::storeys}, object.storey);
    }
    if constexpr (std::is_same_v<Kind, crowd::Stair>) {
        visit(StoreyLink{"lower", translatable("storey"), &Scene::storeys}, object.lower);
        visit(StoreyLink{"upper", translatable("storey"), &Scene::storeys}, object.upper);
    } else if constexpr (std::is_same_v<Kind, Platform>) {
        visit(Link<Track>{"track", translatable("track"), &Scene::tracks}, object.track);
    } else if constexpr (std::is_same_v<Kind, crowd::Group>) {
        visit(Link<crowd::Waypoint>{"route", translatable("waypoint"), &Scene::waypoints, true}, object.route);
        visit(Link<crowd::Exit>{"exits", translatable("exit"), &Scene::exits, true}, object.exits);
        visit(Link<Platform>{"platform", translatable("platform"), &Scene::platforms, true}, object.platform);
    } else if constexpr (std::is_same_v<Kind, crowd::Source>) {
        visit(Link<crowd::Group>{"group", translatable("group"), &Scene::groups, true}, object.group);
    } else if constexpr (std::is_same_v<Kind, Train>) {
        visit(Link<Platform>{"platform", translatable("platform"), &Scene::platforms}, object.platform);
        visit(Link<crowd::Group>{"alighting_group", translatable("group"), &Scene::groups, true},
              object.alightingGroup);
    }
}

/// The same for each single id.
template <typename Object, typename Visit>
void forEachLinkedId(Object& object, Visit visit) {
    forEachLink(object, [&visit](const auto& link, auto& member) {
        if constexpr (requires { member.size(); }) {
            for (auto& id : member) {
                visit(link, id);
            }
        } else {
            visit(link, member);
        }
    });
}

} // namespace yardwright
