// Comes before the fragment shaders of everything that the sun shines on.

uniform vec3 towardsSun;
uniform sampler2DShadow shadowMap;
uniform float shadowTexel;
uniform vec2 eyeInGrain;

const vec3 sunColour = vec3(0.86, 0.8, 0.7);
const vec3 skyLight = vec3(0.5, 0.55, 0.64);
const vec3 groundLight = vec3(0.3, 0.29, 0.25);

// From 0 in shadow to 1 in the sun. Shadows fade out towards the edge of their map.
float sunshineAt(vec3 point, vec3 normal) {
    vec3 inMap = (shadowMatrix * vec4(point + (1.5 * normal + towardsSun) * shadowTexel, 1.0)).xyz;
    float edge = smoothstep(0.8, 1.0, max(max(abs(inMap.x), abs(inMap.y)), abs(inMap.z)));
    return max(texture(shadowMap, inMap * 0.5 + 0.5), edge);
}

vec3 lightOn(vec3 normal, float sunshine) {
    return mix(groundLight, skyLight, normal.z * 0.5 + 0.5) + sunColour * sunshine * max(dot(normal, towardsSun), 0.0);
}

vec4 throughHaze(vec3 light, vec3 point) {
    return vec4(toDisplay(mix(hazeColour, light, clarityAt(point))), 1.0);
}

// Smooth noise from -0.5 to 0.5 with cells of a given size in metres. It repeats every 4096 m, and fades out before
// its cells become smaller than a pixel, which would make it sparkle.
float noise(vec2 place, float cell, float metresPerPixel) {
    float strength = min(1.5 - 2.0 * metresPerPixel / cell, 1.0);
    if (strength <= 0.0) {
        return 0.0;
    }
    vec2 inCells = place / cell;
    vec2 share = smoothstep(0.0, 1.0, fract(inCells));
    uvec4 corners = uvec4(ivec2(floor(inCells)).xyxy + ivec4(0, 0, 1, 1)) & (uint(4096.0 / cell) - 1u);
    uvec4 hashes = corners.xzxz * 0x9e3779b1u ^ corners.yyww * 0x85ebca6bu;
    hashes = (hashes ^ hashes >> 15u) * 0x2c1b3c6du;
    vec4 values = vec4(ivec4(hashes >> 16u)) / 65535.0 - 0.5;
    vec2 rows = mix(values.xz, values.yw, share.x);
    return mix(rows.x, rows.y, share.y) * strength;
}

// The colour of earth with its grain: patches for grass, stones for ballast. A wall would smear it, and gets none.
vec3 earthColour(vec3 paint, float stoniness, vec3 point, vec3 normal) {
    vec2 place = point.xy + eyeInGrain;
    float metresPerPixel = sqrt(length(dFdx(point)) * length(dFdy(point)));
    float stones = noise(place, 0.0625, metresPerPixel) * mix(0.12, 0.4, stoniness);
    vec2 turned = mat2(2.0, 1.0, -1.0, 2.0) * place; // Hides the first grid, and keeps the period.
    float tufts = noise(turned, stoniness > 0.3 ? 0.25 : 2.0, 2.2 * metresPerPixel) * mix(0.06, 0.25, stoniness);
    float patches = (noise(place, 16.0, metresPerPixel) * 0.6 + noise(place, 128.0, metresPerPixel)) * (1.0 - stoniness);
    return toLinear(paint * (1.0 + normal.z * (stones + tufts + patches * vec3(0.13, 0.07, 0.06))));
}

// The fourth part of the paint is gloss.
vec4 litPaint(vec4 paint, vec3 outward, vec3 point) {
    vec3 mirrored = reflect(normalize(point), outward);
    float sunshine = sunshineAt(point, outward);
    float glint = sunshine * pow(max(dot(mirrored, towardsSun), 0.0), 24.0);
    vec3 reflection = 0.35 * sunColour * glint + 0.05 * hazeColour * smoothstep(-0.3, 0.3, mirrored.z);
    return throughHaze(toLinear(paint.rgb) * lightOn(outward, sunshine) + paint.a * reflection, point);
}

bool isCutAway(vec3 point) {
    return false;
}
