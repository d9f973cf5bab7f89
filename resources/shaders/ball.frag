in vec3 sight;
flat in vec4 ball;
flat in vec4 paint;

uniform float nearDistance;
uniform float pixelRatio;

out vec4 colour;

// From 1 on a line to 0 beside it, by the distance from it in the widget's pixels.
float lineAt(float pixels) {
    return clamp((0.6 - pixels) * pixelRatio + 0.5, 0.0, 1.0);
}

// How many pixels the point of the ball is from the nearest of its three great circles, as the eye sees them.
float fromCircles(vec3 outward, vec3 ray, float pixel) {
    vec3 foreshortened = outward * dot(outward, ray);
    vec3 slopes = sqrt(max(dot(outward, ray) * dot(outward, ray) + ray * ray - 2.0 * ray * foreshortened, 1e-6));
    vec3 pixels = abs(foreshortened) / slopes * ball.w / pixel;
    // Near the outline all is foreshortened, and would seem close to a circle.
    pixels = max(pixels, abs(outward) * ball.w / pixel / 6.0);
    return min(pixels.x, min(pixels.y, pixels.z));
}

void main() {
    vec3 ray = normalize(sight);
    float middle = dot(ray, ball.xyz);
    float aside = length(middle * ray - ball.xyz);
    float halfChord = sqrt(max(ball.w * ball.w - aside * aside, 0.0));
    float approach = -dot(section.xyz, ray);
    float cut = section.w <= 0.0 ? -1e30 : approach > 0.0 ? section.w / approach : 1e30;
    float reach = max(middle - halfChord, cut);
    if (aside > ball.w || reach > middle + halfChord || reach < nearDistance) {
        discard;
    }
    vec3 point = reach * ray;
    float pixel = reach / focalLength * pixelRatio;
    vec3 outward = (point - ball.xyz) / ball.w;
    float edge = lineAt((ball.w - aside) / pixel - 0.4);
    float lift = 0.0;

    bool onSection = reach == cut;
    if (onSection) {
        // The faces of the cut all lie in one plane. Their rims come first, so that every circle shows whole.
        float offPlane = dot(section, vec4(ball.xyz, 1.0));
        float rim = sqrt(max(ball.w * ball.w - offPlane * offPlane, 0.0));
        float fromMiddle = length(point - ball.xyz + offPlane * section.xyz);
        edge = lineAt((rim - fromMiddle) / pixel - 0.4);
        lift = edge > 0.0 ? 1.5 + edge : 1.0 - fromMiddle / ball.w;
        outward = section.xyz;
    }
    vec4 clip = clipMatrix * vec4(lifted(point, lift), 1.0);
    gl_FragDepth = 0.5 + 0.5 * clip.z / clip.w;

#if defined(DEPTH_ONLY)
    colour = vec4(0.0);
#elif defined(WIRE)
    float circles = onSection ? 0.0 : 0.45 * lineAt(fromCircles(outward, ray, pixel));
    colour = vec4(0.8 * paint.rgb, max(edge, circles));
#else
    vec3 lit = onSection ? paint.rgb : litPaint(vec4(paint.rgb, 0.4), outward, point).rgb;
    float grazing = onSection ? 0.0 : 1.0 - abs(dot(outward, ray));
    colour = vec4(lit * (1.0 - 0.35 * edge), mix(paint.a, 1.0, max(0.6 * grazing * grazing, 0.7 * edge)));
#ifdef SOLID
    colour.a = 1.0;
#endif
#endif
}
