in vec3 vertexPosition; // From 0 to 1 along the patch and across it.
in vec4 patchColour;
in vec3 rightStart;
in vec3 rightEnd;
in vec3 leftStart;
in vec3 leftEnd;
in vec2 sleepers;
in float patchPattern;

out vec3 point;
out vec2 place;
out vec2 slant;
flat out vec4 paint;
flat out int pattern;

void main() {
    vec2 corner = vertexPosition.xy;
    point = mix(mix(rightStart, rightEnd, corner.x), mix(leftStart, leftEnd, corner.x), corner.y);
    place = vec2(mix(sleepers.x, sleepers.y, corner.x), corner.y);
    slant = vec2(dot(point, normalize(rightEnd - rightStart)), point.z);
    paint = patchColour;
    pattern = int(patchPattern);
    gl_Position = clipMatrix * vec4(lifted(point, 1.0), 1.0);
}
