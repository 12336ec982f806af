"""Equations and statements of Manzan and Tantari (2024), as our transcription of the paper prints them.

Nothing here says what is right. Hats that the transcription lost are restored: docs/rbm.md lists them.
Each section is a model and a text in the notation of the audit.
"""

_SADDLE = """
(11): p̂_τ = β α Ω_ξ p_τ,  m̂_τ = √(β β̂) m,  q̂_τ = β q,  d̂_τ = β d/2
(12): p̂ = β Ω_τ p,  m̂ = α √(β β̂) m_τ,  q̂ = α β q_τ,  d̂ = (α β/2) (d_τ − ⟨τ²⟩_τ)
after (12): ⟨τ²⟩_τ = E[τ² exp(β d τ²/2)] / E[exp(β d τ²/2)] = (1 − β d Ω_τ²)/(1 − β d Ω_τ)²
(13): p = ⟨s ⟨ξ⟩⟩,  p_τ = ⟨s ⟨τ⟩⟩
(14): m = ⟨ξ̂ ⟨ξ⟩⟩,  m_τ = ⟨τ̂ ⟨τ⟩⟩
(15): q = ⟨⟨ξ⟩²⟩,  q_τ = ⟨⟨τ⟩²⟩
(16): d = ⟨⟨ξ²⟩⟩,  d_τ = ⟨⟨τ²⟩⟩
(17): weight(ξ) = exp(−(α/2) β (q_τ − d_τ + ⟨τ²⟩_τ) ξ² + ξ (α √(β β̂) m_τ ξ̂ + √(α β q_τ) z + β Ω_τ p s))
(18): weight(τ) = exp(−(β/2) (q − d) τ² + τ (√(β β̂) m τ̂ + √(β q) z + β α Ω_ξ p s))
"""

_BAYES = """
(28): m = ⟨ξ̂ ⟨ξ⟩⟩,  m_τ = ⟨τ̂ ⟨τ⟩⟩
(29): d = ⟨⟨ξ²⟩⟩,  d_τ = ⟨⟨τ²⟩⟩
(30): weight(ξ) = exp(−(α/2) β (m_τ − d_τ + ⟨τ²⟩_τ) ξ² + ξ √(α β m_τ) z)
(31): weight(τ) = exp(−(β/2) (m − d) τ² + τ √(β m) z)
(32): d_τ = ⟨τ²⟩_0 = E[τ² exp(β d τ²/2)] / E[exp(β d τ²/2)]  on P
(33): d = ⟨ξ²⟩_0 = E[ξ² exp((α β/2) (d_τ − ⟨τ²⟩_τ) ξ²)] / E[exp((α β/2) (d_τ − ⟨τ²⟩_τ) ξ²)]  on P
(34): ⟨⟨ξ²⟩⟩ = ⟨ξ̂²⟩,  ⟨⟨ξ⁴⟩⟩ = ⟨ξ̂⁴⟩
(35): weight(ξ) = 1 + √(α β m_τ) z ξ + O(q_τ)
(36): weight(τ) = (1 + √(β m) z τ + O(q)) exp(β τ²/2)
(37): m = ⟨ξ̂ ⟨ξ⟩⟩ = α β m_τ + o(m_τ)
(38): m_τ = ⟨τ̂ ⟨τ⟩⟩ = β m ⟨τ²⟩_0² + o(m)
(39): 1 = α β² d_τ²  on P-F
"""

_LINES = """
(40): weight(ξ) = (1 + √(α β q_τ) z ξ + O(q_τ)) exp((α/2) β (d_τ − ⟨τ²⟩_τ) ξ²)
(41): weight(τ) = (1 + √(β q) z τ + O(q)) exp(β d τ²/2)
(42): d_τ = ⟨τ²⟩_0 = E[τ² exp(β d τ²/2)] / E[exp(β d τ²/2)]  on P
(43): d = ⟨ξ²⟩_0 = E[ξ² exp((α β/2) (d_τ − ⟨τ²⟩_τ) ξ²)] / E[exp((α/2) β (d_τ − ⟨τ²⟩_τ) ξ²)]  on P
(44): q = ⟨⟨ξ⟩²⟩ = α β q_τ ⟨ξ²⟩_0² + o(q_τ) = α β q_τ + o(q_τ)
(45): q_τ = ⟨⟨τ⟩²⟩ = β q ⟨τ²⟩_0² + o(q) = β q d_τ² + o(q)
(46): 1 = α β d_τ²  on P-SG
after (46), binary: T = √α  on P-SG at Ω_ξ=0 Ω_τ=0
after (46), Hopfield: T = 1 + √α  on P-SG at Ω_ξ=0 Ω_τ=1
(47): weight(ξ) = (1 + α √(β β̂) m_τ ξ̂ ξ + o(m_τ)) exp((α/2) β (d_τ − ⟨τ²⟩_τ) ξ²)
(48): weight(τ) = (1 + √(β β̂) m τ τ̂ + o(m)) exp(β d τ²/2)
(49): m = ⟨ξ̂ ⟨ξ⟩⟩ = α √(β̂ β) m_τ ⟨ξ̂²⟩ ⟨ξ²⟩_0 + o(m_τ) = α √(β̂ β) m_τ d ⟨ξ̂⟩ + o(m_τ)
(50): m_τ = ⟨τ̂ ⟨τ⟩⟩ = √(β̂ β) m ⟨τ̂²⟩ ⟨τ²⟩_0 + o(m) = √(β̂ β) m d_τ ⟨τ̂²⟩ + o(m)
d_τ̂ := ⟨τ̂²⟩
(51): d_τ̂ = (1 − β̂ Ω_τ̂²)/(1 − β̂ Ω_τ̂)²
(52): 1 = α β̂ β d_τ d_τ̂  on P-sR
after (52), binary: T = α β̂  on P-sR at Ω_τ=0 Ω_τ̂=0
(53): 1 = α β² d_τ²,  1 = α β β̂ d_τ d_τ̂  on triple
(54): α = 1/(β̂² d_τ̂²),  T = d_τ/(β̂ d_τ̂)  on triple
"""

_SPHERICAL = """
(55): weight(ξ) = exp(−(α β/2) (α β q_τ − d_τ + ω) ξ² + ξ (α √β m_τ ξ̂ + √(α β) q_τ z + β Ω_τ p s))
"""

_APPENDIX_A = """
(90): p̂_τ = β α Ω_ξ p_τ,  m̂_τ = √(β β̂) m,  q̂_τ = β q,  d̂_τ = β d/2
(91): p̂ = β Ω_τ p,  m̂ = α √(β β̂) m_τ,  q̂ = α β q_τ,  d̂ = α β (d_τ/2 − ⟨τ²⟩_τ)
(92): p = ⟨s ⟨ξ⟩⟩,  p_τ = ⟨s ⟨τ⟩⟩
(93): m = ⟨ξ̂ ⟨ξ⟩⟩,  m_τ = ⟨τ̂ ⟨τ⟩⟩
(94), ξ: q = ⟨⟨ξ²⟩⟩
(94), τ: q_τ = ⟨⟨τ²⟩⟩
(95): d = ⟨⟨ξ²⟩⟩,  d_τ = ⟨⟨τ²⟩⟩
(96): weight(ξ) = exp(−(q̂/2 − d̂) ξ² + ξ (m̂ ξ̂ + √q̂ z + p̂ s))
(97): weight(τ) = exp(−(q̂_τ/2 − d̂_τ) τ² + τ (m̂_τ τ̂ + √q̂_τ z + p̂_τ s))
"""

# Each barred average is defined by its meaning, as a mean over the field h. The printed forms, (102), σ² and
# (108), are then tested against these, so that a difference in one of them is reported once.
_APPENDIX_B = """
δ_ξ := 1 − Ω_ξ,  δ_τ := 1 − Ω_τ,  δ_s := 1 − Ω_s,  δ_ξ̂ := 1 − Ω_ξ̂,  δ_τ̂ := 1 − Ω_τ̂
γ := Ω_ξ/(1 − α β Ω_ξ (d_τ − q_τ − ⟨τ²⟩_τ)),  γ_τ := Ω_τ/(1 − β Ω_τ (d − q)),  φ := √δ_ξ/Ω_ξ,  φ_τ := √δ_τ/Ω_τ
h := m̂ ξ̂ + √q̂ z + p̂ s
before (98): ⟨ξ⟩ = γ h + γ φ tanh(γ φ h),  ⟨ξ²⟩ = γ + γ² (h² + φ²) + 2 γ² φ h tanh(γ φ h)
g_s ~ normal,  ε_s ~ binary,  g_ξ̂ ~ normal,  ε_ξ̂ ~ binary,  g_τ̂ ~ normal,  ε_τ̂ ~ binary
s := √Ω_s g_s + √δ_s ε_s,  ξ̂ := √Ω_ξ̂ g_ξ̂ + √δ_ξ̂ ε_ξ̂,  h := m̂ ξ̂ + √q̂ z + p̂ s
m̄_* := E[ε_ξ̂ tanh(γ φ h)],  m̄_s := E[ε_s tanh(γ φ h)],  q̄ := E[tanh²(γ φ h)]
(98): p = γ β Ω_τ p + γ² φ² Ω_s β Ω_τ p (1 − q̄) + γ φ √δ_s m̄_s
(99): m = γ α √(β̂ β) m_τ + γ² φ² Ω_ξ̂ α √(β̂ β) m_τ (1 − q̄) + γ φ √δ_ξ̂ m̄_*
(100): q = γ² ((α √(β̂ β) m_τ)² + α β q_τ + (β Ω_τ p)²) + γ² φ² q̄ \
    + 2 γ² φ (β Ω_τ p √δ_s m̄_s + α √(β̂ β) q_τ √δ_ξ̂ m̄_*) \
    + 2 γ³ φ² ((β Ω_τ p)² Ω_s + (α √(β̂ β) m_τ)² Ω_ξ̂ + α β q_τ) (1 − q̄)
(101): d = γ + γ² φ² (1 − q̄) + q
σ := √(E[(m̂ √Ω_ξ̂ g_ξ̂ + √q̂ z)²]),  x := γ φ (α m_τ √(β̂ β δ_ξ̂) + σ z + β Ω_τ p s)
(102): m̄_* = ⟨E_s tanh(x)⟩_z,  m̄_s = ⟨E_s ε_s tanh(x)⟩_z,  q̄ = ⟨E_s tanh²(x)⟩_z
σ², after (102): σ² = (α q_τ √(β̂ β Ω_ξ̂))² + α β q_τ
t := √Ω_τ̂ g_τ̂ + √δ_τ̂ ε_τ̂
tilt, before (103): ⟨τ̂²⟩ = E[exp(t²) t²] / E[exp(t²)]
w := exp(β̂ t²/2) / E[exp(β̂ t²/2)],  h_τ := m̂_τ t + √q̂_τ z + p̂_τ s
m̄_{τ,*} := E[w ε_τ̂ tanh(γ_τ φ_τ h_τ)],  m̄_{τ,s} := E[w ε_s tanh(γ_τ φ_τ h_τ)],  q̄_τ := E[w tanh²(γ_τ φ_τ h_τ)]
(103): p_τ = γ_τ β α Ω_ξ p_τ + γ_τ² φ_τ² Ω_s β α Ω_ξ p_τ (1 − q̄_τ) + γ_τ φ_τ √δ_s m̄_{τ,s}
(104), (105): m_τ = γ_τ √(β̂ β) m (δ_τ̂ + Ω_τ̂ (1 − β̂ Ω_τ̂))/(1 − β̂ Ω_τ̂)² \
    + (√δ_τ̂/(1 − β̂ Ω_τ̂)) γ_τ φ_τ m̄_{τ,*} + (γ_τ² φ_τ²/(1 − β̂ Ω_τ̂)) √(β̂ β) m Ω_τ̂ (1 − q̄_τ)
(106): q_τ = γ_τ² (β q + (β α Ω_ξ p_τ)² + (√(β̂ β) m)² (δ_τ̂ + Ω_τ̂ (1 − β̂ Ω_τ̂))/(1 − β̂ Ω_τ̂)²) + γ_τ² φ_τ² q̄_τ \
    + 2 γ_τ² φ_τ (β α Ω_ξ p_τ √δ_s m̄_{τ,s} + (√(β̂ β) m √δ_τ̂/(1 − β̂ Ω_τ̂)) m̄_{τ,*}) \
    + 2 γ_τ³ φ_τ² (Ω_s (β α Ω_ξ p_τ)² + β q + (√(β̂ β) m)² Ω_τ̂/(1 − β̂ Ω_τ̂)) (1 − q̄_τ)
(107): d_τ = γ_τ² φ_τ² (1 − q̄_τ) + γ_τ + q_τ
x := γ_τ φ_τ (√(β̂ β) m t + √β q z + β α Ω_ξ p_τ s)
(108), first: m̄_{τ,*} = E[w ε_τ̂ tanh(x)]
(108), second: m̄_{τ,s} = E[w ε_s tanh(x)]
(108), third: q̄_τ = E[w tanh²(x)]
"""

_STATEMENTS = """
self-overlap: d = 1
self-overlap in P: d = 1  on P
self-overlap of binary weights: d = 1  at Ω_ξ=0
weight prior: α is independent of Ω_ξ  on SG-sR
Hopfield P-sR: T = 1 + α β̂  on P-sR at Ω_τ=1 Ω_τ̂=1
critical load and T̂: α falls with T̂  on triple
critical load and Ω_τ̂: α falls with Ω_τ̂  on triple
critical load and Ω_τ: α is independent of Ω_τ  on triple
critical temperature and Ω_τ: T rises with Ω_τ  on triple
critical temperature and Ω_τ̂: T falls with Ω_τ̂  on triple
Fig. 4: α ≈ 1.55  on triple at β̂=0.8
Fig. 5: α ≈ 0.06  on triple at β̂=0.8 Ω_τ̂=1
"""

SECTIONS = (
    ("rbm", _SADDLE),
    ("rbm_bayes", _BAYES),
    ("rbm", _LINES),
    ("rbm_spherical", _SPHERICAL),
    ("rbm", _APPENDIX_A),
    ("rbm", _APPENDIX_B),
    ("rbm", _STATEMENTS),
    ("rbm_bayes", "self-overlap, Bayes-optimal: d = 1"),
    ("rbm_spherical", "multiplier: ω = E[τ² exp(β d τ²/2)] / E[exp(β d τ²/2)]"),
)
