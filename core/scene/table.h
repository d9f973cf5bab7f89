#pragma once

#include "core/scene/references.h"

#include <algorithm>
#include <memory>
#include <stdexcept>
#include <utility>
#include <vector>

namespace yardwright {

/// All objects of one kind, in order of id. Copies share everything until one is changed, and then share the objects
/// that were not. A reference to an object lasts until that object is replaced in the last table that holds it.
template <typename Object>
class Table {
public:
    using Pointer = std::shared_ptr<const Object>;

    [[nodiscard]] auto begin() const { return objects_->cbegin(); }
    [[nodiscard]] auto end() const { return objects_->cend(); }
    [[nodiscard]] std::size_t size() const { return objects_->size(); }
    [[nodiscard]] bool empty() const { return objects_->empty(); }

    /// Null if there is none.
    [[nodiscard]] Pointer find(Id id) const {
        const auto place = placeOf(*objects_, id);
        return place != objects_->end() && (*place)->id == id ? *place : nullptr;
    }

    /// The object, which must exist.
    [[nodiscard]] const Object& at(Id id) const {
        const auto place = placeOf(*objects_, id);
        if (place == objects_->end() || (*place)->id != id) {
            throw std::out_of_range("no object has this id");
        }
        return **place;
    }

    /// The objects that refer to another, in order of id.
    [[nodiscard]] std::vector<Pointer> referringTo(Id target) const {
        std::vector<Pointer> found;
        for (const Link& link : std::ranges::equal_range(*links_, target, {}, &Link::first)) {
            if (found.empty() || found.back()->id != link.second) {
                found.push_back(find(link.second));
            }
        }
        return found;
    }

    /// Adds the object, or replaces the one with its id.
    void put(Object object) {
        const Id id = object.id;
        const Pointer old = find(id);
        if (old && *old == object) {
            return;
        }
        relink(id, old ? referencesOf(*old) : std::vector<Id>{}, referencesOf(object));
        std::vector<Pointer>& objects = unshared(objects_);
        const auto place = old ? placeOf(objects, id) : objects.emplace(placeOf(objects, id));
        *place = std::make_shared<const Object>(std::move(object));
    }

    void erase(Id id) {
        if (const Pointer old = find(id)) {
            relink(id, referencesOf(*old), {});
            std::vector<Pointer>& objects = unshared(objects_);
            objects.erase(placeOf(objects, id));
        }
    }

    /// True if neither has changed since one was copied from the other.
    [[nodiscard]] bool sharesAllWith(const Table& other) const { return objects_ == other.objects_; }

    bool operator==(const Table& other) const {
        return sharesAllWith(other) || std::ranges::equal(*objects_, *other.objects_, [](const auto& a, const auto& b) {
                   return a == b || *a == *b;
               });
    }

private:
    using Link = std::pair<Id, Id>; ///< The target, then the object that refers to it.

    static auto placeOf(std::vector<Pointer>& objects, Id id) {
        return std::ranges::lower_bound(objects, id, {}, [](const Pointer& object) { return object->id; });
    }

    template <typename Shared>
    static Shared& unshared(std::shared_ptr<Shared>& shared) {
        if (shared.use_count() > 1) {
            shared = std::make_shared<Shared>(*shared);
        }
        return *shared;
    }

    void relink(Id id, const std::vector<Id>& before, const std::vector<Id>& after) {
        if (before == after) {
            return;
        }
        std::vector<Link>& links = unshared(links_);
        for (const Id target : before) {
            links.erase(std::ranges::lower_bound(links, Link{target, id}));
        }
        for (const Id target : after) {
            links.insert(std::ranges::lower_bound(links, Link{target, id}), Link{target, id});
        }
    }

    std::shared_ptr<std::vector<Pointer>> objects_ = std::make_shared<std::vector<Pointer>>();
    std::shared_ptr<std::vector<Link>> links_ = std::make_shared<std::vector<Link>>();
};

} // namespace yardwright
