in vec3 point;
in vec3 normal;
in vec4 paint;

#ifdef TEXTURED
in vec2 uv;
flat in vec4 textureTint;
uniform sampler2D picture;
#endif

out vec4 colour;

void main() {
    // Neither the order of a face's corners nor its normals can be trusted to say which side the eye is on.
    vec3 towardsEye = normalize(cross(dFdx(point), dFdy(point)));
    float agreement = dot(normal, towardsEye);
    vec3 outward = agreement == 0.0 ? towardsEye : normalize(normal) * sign(agreement);
    vec4 own = paint;
#ifdef TEXTURED
    own.rgb = mix(texture(picture, uv).rgb, textureTint.rgb, textureTint.a);
#endif
    if (isCutAway(point)) {
        discard;
    }
    colour = litPaint(own, outward, point);
}
