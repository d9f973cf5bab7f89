// The sky, and the endless ground. Nothing lies under the ground, so it needs no depth and can fight with nothing.
in vec3 sight;

uniform float eyeHeight;
uniform vec3 grassPaint;

out vec4 colour;

const vec3 zenith = vec3(0.13, 0.3, 0.66);
const vec3 up = vec3(0.0, 0.0, 1.0);

void main() {
    vec3 direction = normalize(sight);
    vec3 point = direction * eyeHeight / max(-direction.z, 1e-6);
    vec4 ground = throughHaze(earthColour(grassPaint, 0.0, point, up) * lightOn(up, sunshineAt(point, up)), point);
    vec4 sky = vec4(toDisplay(mix(zenith, hazeColour, exp(-5.0 * max(direction.z, 0.0)))), 1.0);
    colour = mix(sky, ground, clamp(-direction.z * focalLength / 1.5, 0.0, 1.0));
}
