// Wide lines are not portable, so each stroke is a strip that is widened on the screen.
in vec3 vertexPosition; // From 0 to 1 along the stroke and across it.
in vec4 strokeColour;
in vec3 sizes; // Width in metres, least width in the widget's pixels, least opacity.
in vec3 from;
in vec3 to;

uniform vec2 pictureSize;
uniform float pixelRatio;
uniform float nearDistance;

out vec3 point;
out vec2 across; // Pixels from the middle, and half the width in pixels; both times depth, to undo perspective.
out float depth;
flat out vec4 paint;
flat out vec3 style;

// The end of the stroke, or where it comes through the near plane.
vec3 inFront(vec3 end, vec3 other) {
    float own = (clipMatrix * vec4(end, 1.0)).w - 1.1 * nearDistance;
    float others = (clipMatrix * vec4(other, 1.0)).w - 1.1 * nearDistance;
    return own < 0.0 && others > 0.0 ? mix(end, other, own / (own - others)) : end;
}

void main() {
    vec3 start = inFront(from, to);
    vec3 end = inFront(to, from);
    vec4 startClip = clipMatrix * vec4(start, 1.0);
    vec4 endClip = clipMatrix * vec4(end, 1.0);
    vec2 along = normalize((endClip.xy / endClip.w - startClip.xy / startClip.w) * pictureSize + vec2(1e-6, 0.0));

    point = mix(start, end, vertexPosition.x);
    style = vec3(sizes.x * focalLength, max(sizes.y * pixelRatio, 1.0), sizes.z);
    gl_Position = clipMatrix * vec4(lifted(point, 3.0), 1.0);
    depth = gl_Position.w;
    float width = max(style.x / depth, style.y);
    float offset = (vertexPosition.y * 2.0 - 1.0) * (width / 2.0 + 0.75);
    gl_Position.xy += vec2(-along.y, along.x) * offset * 2.0 / pictureSize * depth;
    across = vec2(offset, width / 2.0) * depth;
    paint = strokeColour;
}
