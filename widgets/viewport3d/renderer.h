#pragma once

#include "core/camera/orbit_camera.h"
#include "core/drawing/solid/draw_list.h"

#include <QImage>

namespace yardwright {

/// Turns draw lists into pictures, off screen and only when asked. Needs OpenGL 3.3.
class Renderer {
public:
    struct Quality {
        double pixelRatio = 1.0; ///< Pixels of the picture to one of the camera's.
        bool smooth = true;
    };

    Renderer();
    ~Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    /// Null if the driver gave no picture. The first list decides whether this draws outdoors or in a studio.
    QImage render(const SolidDrawList& list, const OrbitCamera& camera, const Quality& quality);

private:
    struct Engine;

    std::unique_ptr<Engine> engine_;
};

} // namespace yardwright
