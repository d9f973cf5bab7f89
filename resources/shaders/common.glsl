#version 330 core
// Comes before every shader. Positions are in metres along the world's axes, with the origin at the eye.

uniform mat4 clipMatrix;
uniform mat4 shadowMatrix;
uniform float focalLength; // In pixels of the picture being drawn.
uniform float hazeDistance;

const vec3 hazeColour = vec3(0.66, 0.74, 0.82);

// Light adds up linearly; squaring is near enough to the sRGB curve, and far cheaper.
vec3 toLinear(vec3 colour) {
    return colour * colour;
}

vec3 toDisplay(vec3 light) {
    return sqrt(light);
}

// The share of a point's own colour that gets through the haze.
float clarityAt(vec3 point) {
    return exp(-length(point) / hazeDistance);
}

// The point moved along its line of sight, to stay in front of the surface that it lies on.
vec3 lifted(vec3 point, float pixels) {
    return point * (1.0 - pixels / focalLength);
}
