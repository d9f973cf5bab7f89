in vec3 point;
in vec2 place;
in vec2 slant; // The line of sight, along the track and up.
flat in vec4 paint;
flat in int pattern;

out vec4 colour;

const int sleepersPattern = 0;
const int shadowPattern = 2;

// How much sleeper lies before a place along the track, counted in pitches.
float sleeperBefore(float along, float sleeperShare) {
    return floor(along) * sleeperShare + clamp(fract(along) - 0.5 + sleeperShare / 2.0, 0.0, sleeperShare);
}

void main() {
    // From low down, solid sleepers hide the ballast between them, and the stripes have to match.
    float sleeperShare = min(0.42 + 0.06 * abs(slant.x) / max(abs(slant.y), 1e-3), 0.8);

    // Averaging over the pixel, and settling on the mean before a pixel spans half a pitch, leaves no moiré.
    float pixel = max(fwidth(place.x), 1e-3);
    float covered = sleeperBefore(place.x + pixel / 2.0, sleeperShare) - sleeperBefore(place.x - pixel / 2.0, sleeperShare);
    float stripes = mix(covered / pixel, sleeperShare, smoothstep(0.25, 0.55, pixel));

    vec2 inward = min(place, 1.0 - place);
    float shadow = smoothstep(0.0, 0.07, inward.x) * smoothstep(0.0, 0.3, inward.y);
    float cover = pattern == sleepersPattern ? stripes : pattern == shadowPattern ? shadow : 1.0;

    const vec3 up = vec3(0.0, 0.0, 1.0);
    vec3 light = toLinear(paint.rgb) * lightOn(up, sunshineAt(point + 0.05 * up, up));
    colour = vec4(throughHaze(light, point).rgb, paint.a * cover);
}
